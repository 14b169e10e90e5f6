import { problemOf } from '../../machines/saving.ts';
import type { Library } from '../game/index.ts';
import type { Table } from '../ui/services.ts';
import type { StorageNotices } from './storageNotices.ts';
import { gameInProgress } from './storedGames.ts';

const RETRY_MS = 3000;

/** Storage failed at the start, so the table has a stand-in. Until that is played, the real game is looked for. */
export function recoverGame(error: unknown, table: Table, library: Library, tell: StorageNotices): void {
  const standIn = table.current();
  const problem = problemOf(error);
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function retry() {
    clearTimeout(timer);
    try {
      const found = await gameInProgress(library, tell);
      if (table.current() !== standIn) return;
      if (found) await table.resume(found.storedId);
      tell.readAgain();
    } catch {
      if (table.current() === standIn) timer = setTimeout(retry, RETRY_MS);
    }
  }

  tell.unread(problem, retry);
  // Once a save has ended, well or badly, saving speaks for storage.
  const watching = table.saving.subscribe(({ context }) => {
    if (context.queue.length > 0 && !context.problem) return;
    if (!context.problem) tell.readAgain();
    watching.unsubscribe();
  });
  if (problem !== 'newer') timer = setTimeout(retry, RETRY_MS);
}
