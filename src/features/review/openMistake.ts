import * as v from 'valibot';
import { addDialogEntry } from '../../ui/navigation/dialogHistory.ts';

// The mistake that is being studied is kept with the browser's entry for the page, and not in its address. So it
// outlives a reload in any replay, also one whose address is a whole shared game.

const PlaceSchema = v.object({
  /** The fingerprint of the line under review, and the mistake's index in it. */
  line: v.number(),
  index: v.number(),
  startsAsking: v.boolean(),
  /** Which of the mistake's controls was pressed. */
  opener: v.picklist(['key-moment', 'list', 'status']),
});

export type StudyPlace = v.InferOutput<typeof PlaceSchema>;

export function storedPlace(): StudyPlace | null {
  const place: unknown = history.state?.study;
  return v.is(PlaceSchema, place) ? place : null;
}

/** A study takes the entry that dialogs use, so Back ends it, and passes over it once it has ended another way. */
export function storePlace(study: StudyPlace | null): void {
  if (study) addDialogEntry();
  // Safari limits how often the history may be written, and every step of a replay ends the study.
  if (study || storedPlace()) history.replaceState({ ...history.state, study }, '');
}

export function noteAsking(startsAsking: boolean): void {
  const place = storedPlace();
  if (place && place.startsAsking !== startsAsking) storePlace({ ...place, startsAsking });
}
