import type { StoredGame } from '../../game/index.ts';
import { makeGameFragment } from '../../share/index.ts';
import { go } from '../routes.ts';
import { fold } from './keeping.ts';

let lastOpened: { fragment: string; game: StoredGame } | undefined;

/** A shared game's address holds only its line. This has its branches and times too, until the page is left. */
export const fullGameAt = (fragment: string): StoredGame | undefined =>
  lastOpened?.fragment === fragment ? lastOpened.game : undefined;

export function watchShared(game: StoredGame): void {
  lastOpened = { fragment: makeGameFragment(fold(game)), game };
  go(lastOpened.fragment);
}
