import { familyId, type Game, type Library, type Opened } from '../game/index.ts';
import { randomId } from './dealing.ts';
import type { StorageNotices } from './storageNotices.ts';
import { slot } from './webStorage.ts';

/** Each tab comes back to its own game after a reload. */
export const tabGame = slot('sessionStorage', 'game');

/** Some browsers never answer a request to open the database. */
const START_PATIENCE_MS = 4000;

export interface Resumed {
  readonly game: Game;
  readonly isStored: boolean;
}

/** Play on a damaged game goes on in a copy, so that its log is left as it is. */
export function resumable({ status, game }: Opened): Resumed | undefined {
  if (status === 'damaged') return { game: { ...game, id: `${familyId(game.id)}~${randomId()}` }, isStored: false };
  return game && { game, isStored: true };
}

async function findGameInProgress(
  library: Library,
  currentId: unknown,
  tell: StorageNotices,
): Promise<Resumed | undefined> {
  const sources = [
    async () => tabGame.read(),
    async () => currentId,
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

/** Never rejects: if storage fails the app starts on a new deal, and saving that reports the cause. */
export async function gameInProgress(library: Library, tell: StorageNotices): Promise<Resumed | undefined> {
  const silence = new Promise<never>((_, reject) => setTimeout(reject, START_PATIENCE_MS));
  try {
    const currentId = await Promise.race([library.currentId(), silence]);
    return await findGameInProgress(library, currentId, tell);
  } catch {
    return undefined;
  }
}
