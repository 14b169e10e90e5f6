import { familyId, type Game, type Library, type Opened } from '../game/index.ts';
import { randomId } from './dealing.ts';
import type { StorageNotices } from './storageNotices.ts';
import { slot } from './webStorage.ts';

/** Each tab comes back to its own game after a reload. */
export const tabGame = slot('sessionStorage', 'game');

export interface Resumed {
  readonly game: Game;
  /** Not the game's own id if that is a copy of a damaged one. */
  readonly storedId: string;
}

/** Play on a damaged game goes on in a copy, so that its log is left as it is. */
export function resumable({ status, game }: Opened): Resumed | undefined {
  if (status === 'damaged') return { game: { ...game, id: `${familyId(game.id)}~${randomId()}` }, storedId: game.id };
  return game && { game, storedId: game.id };
}

export async function gameInProgress(library: Library, tell: StorageNotices): Promise<Resumed | undefined> {
  const sources = [
    async () => tabGame.read(),
    () => library.currentId(),
    async () => (await library.recent(20)).find(({ origin }) => origin !== 'shared')?.id,
  ];
  for (const source of sources) {
    const id = await source();
    if (typeof id !== 'string') continue;
    const opened = await library.open(id);
    if (opened.status === 'missing') continue;
    tell.ifNotWhole(id, opened);
    return resumable(opened);
  }
  return undefined;
}
