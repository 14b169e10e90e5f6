import { type Game, isTouched } from '../game/index.ts';
import { familyId } from '../library/identity.ts';
import type { Library } from '../library/library.ts';
import type { Opened } from '../library/store.ts';
import { randomId } from './dealing.ts';
import type { Device } from './device.ts';

// Which stored game a tab comes back to, and how it goes on.

/** How far back to look when nothing says which game was on the table. */
const LATEST_GAMES = 20;

export interface LastGame {
  readonly id: string;
  readonly opened: Opened;
}

/** Play on a damaged game goes on in a copy, so that its log is left as it is. */
export const resumable = ({ status, game }: Opened): Game | undefined =>
  status === 'damaged' ? { ...game, id: `${familyId(game.id)}~${randomId()}` } : game;

/** This tab's own game, or else the one last on any table, or else the latest that the player played. */
export async function findLastGame(library: Library, { tabGame }: Device): Promise<LastGame | undefined> {
  for (const source of [tabGame.read, library.currentId]) {
    const id = await source();
    const opened = typeof id === 'string' ? await library.openStored(id) : undefined;
    if (opened && opened.status !== 'missing') return { id: id as string, opened };
  }
  for (const id of await library.latestIds(LATEST_GAMES)) {
    const opened = await library.openStored(id);
    if (opened.game && opened.game.origin !== 'shared' && isTouched(opened.game)) return { id, opened };
  }
  return undefined;
}
