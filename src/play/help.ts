import {
  HELP_LEVELS,
  type Help,
  type HelpKind,
  helpLevel,
  helpNote,
  lastEvent,
  mostHelp,
  summarize,
} from '../game/index.ts';
import { isWin } from '../library/counting.ts';
import { helpTimesAt, openingOf } from '../library/help.ts';
import type { Setup } from '../rules/index.ts';
import type { Owners } from './choosing.ts';
import { knownListing, listingOrNone } from './knownListing.ts';

// The one place that records help. `library/help.ts` works out what it marks.

/** The most help that the player has had at a deal so far. */
export async function helpAt({ table, library }: Owners, setup: Setup): Promise<Help> {
  const listed = (await listingOrNone(library))?.helpAt(setup);
  const known = { ...listed, ...helpTimesAt(setup, [summarize(table.current())]) };
  return mostHelp(HELP_LEVELS.filter((level) => level in known));
}

/** Whether help would be the first at a deal where a game of the player's could still set a record. */
export async function wouldCostRecord({ table, library }: Owners, setup: Setup): Promise<boolean> {
  if ((await helpAt({ table, library }, setup)) !== 'none') return false;
  const listing = await listingOrNone(library);
  const playing = summarize(table.current());
  const opening = openingOf(setup);
  const others = listing?.games.filter(({ id, isCopy }) => id !== playing.id && !isCopy) ?? [];
  return [playing, ...others].some((game) => game.origin === 'own' && !isWin(game) && openingOf(game) === opening);
}

/** It goes into the game on the table if that is of this deal, and otherwise into a note. It never rejects. */
export async function recordHelp({ table, library }: Owners, setup: Setup, kind: HelpKind): Promise<void> {
  const playing = table.current();
  if (openingOf(playing) === openingOf(setup)) {
    const last = lastEvent(playing);
    if (last.type !== 'helped' || last.kind !== kind) table.record({ type: 'help', kind });
    return;
  }
  const note = helpNote(setup, kind, Date.now());
  try {
    const known = (await knownListing(library)).helpAt(setup);
    if (!(helpLevel(kind) in known) && !('assisted' in known)) await library.merge([note]);
  } catch {
    // Storage that fails has a notice of its own, and must not keep the help away.
  }
}
