import type { Library, Summary } from '../../game/index.ts';
import { observable } from '../common/observable.ts';
import type { Table } from '../services.ts';

export interface Deletion {
  readonly id: string;
  /** Missing for a game that could not be opened. */
  readonly summary?: Summary;
  /** That of its row, so that the next game does not slide under the finger. */
  readonly height?: number;
  /** Resolves once the game is deleted, to the way back. */
  readonly done: Promise<() => Promise<void>>;
}

/** Deleted games keep their place in the history, and can be put back, until the app is closed. */
export const deletions = observable<readonly Deletion[]>([]);

export const forgetDeletion = (id: string): void =>
  deletions.set(deletions.get().filter((deletion) => deletion.id !== id));

export async function deleteGame(game: Omit<Deletion, 'done'>, table: Table, library: Library): Promise<void> {
  const { id } = game;
  if (deletions.get().some((deletion) => deletion.id === id)) return;
  const done = table.remove(id);
  deletions.set([...deletions.get(), { ...game, done }]);
  await done.catch((error: unknown) => {
    forgetDeletion(id);
    throw error;
  });
  // Another tab, or a backup, may bring the game back too.
  const unsubscribe = library.subscribe(async (change) => {
    const opened = (change.id ?? id) === id ? await library.open(id).catch(() => undefined) : undefined;
    if (!opened || opened.status === 'missing') return;
    forgetDeletion(id);
    unsubscribe();
  });
}

export interface Row {
  readonly id: string;
  readonly summary?: Summary;
  readonly deletion?: Deletion;
}

export function rowsOf(games: readonly Summary[], deleted: readonly Deletion[]): Row[] {
  const rows: Row[] = games.map((summary) => ({ id: summary.id, summary }));
  for (const deletion of deleted) {
    const { id, summary } = deletion;
    const listed = rows.findIndex((row) => row.id === id);
    const older = rows.findIndex((row) => !summary || (row.summary && row.summary.playedAt < summary.playedAt));
    rows.splice(listed >= 0 ? listed : older >= 0 ? older : rows.length, listed >= 0 ? 1 : 0, {
      id,
      summary,
      deletion,
    });
  }
  return rows;
}
