import * as v from 'valibot';
import type { Mistake } from '../../rules/index.ts';
import { addDialogEntry } from '../../ui/navigation/dialogHistory.ts';

// The open mistake is kept with the browser's entry for the page, and not in its address. So it
// outlives a reload in any replay, also one whose address is a whole shared game.

const PlaceSchema = v.object({
  /** The fingerprint of the line under review, and the mistake's index in it. */
  line: v.number(),
  index: v.number(),
  startsAsking: v.boolean(),
});

export type MistakePlace = v.InferOutput<typeof PlaceSchema>;

/** A mistake that is looked into: by its reason, or by a second try first. */
export interface OpenMistake extends Pick<MistakePlace, 'startsAsking'> {
  readonly mistake: Mistake;
}

export function storedPlace(): MistakePlace | null {
  const place: unknown = history.state?.mistake;
  return v.is(PlaceSchema, place) ? place : null;
}

/** An open mistake takes the dialogs' entry, so Back closes it, and passes over it once it has closed another way. */
export function storePlace(mistake: MistakePlace | null): void {
  if (mistake) addDialogEntry();
  // Safari limits how often the history may be written, and every step of a replay closes the mistake.
  if (mistake || storedPlace()) history.replaceState({ ...history.state, mistake }, '');
}

export function noteAsking(startsAsking: boolean): void {
  const place = storedPlace();
  if (place && place.startsAsking !== startsAsking) storePlace({ ...place, startsAsking });
}
