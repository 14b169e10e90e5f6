import { commonLength, copyId, type Game, type MergeOutcome, summarize } from '../game/index.ts';
import type { Writing } from './database.ts';
import { type EventRecord, openRecords, RECORD_VERSION, recordsOf, storedCount } from './eventRecords.ts';
import { addPacks, removePacks } from './packs.ts';

async function append(transaction: Writing, game: Game, seq: number): Promise<void> {
  if (seq === game.events.length) return;
  const record = { v: RECORD_VERSION, game: game.id, seq, events: game.events.slice(seq) };
  await transaction.objectStore('events').add(record);
  await transaction.objectStore('summaries').put(summarize(game));
}

/** The check of the log's last event, inside the transaction, is what keeps two tabs from mixing their moves. */
export async function saveGame(transaction: Writing, game: Game): Promise<'saved' | 'diverged'> {
  const last = await transaction.objectStore('events').openCursor(recordsOf(game.id), 'prev');
  const stored = storedCount(last?.value, game.events);
  if (stored === null) return 'diverged';
  await append(transaction, game, stored);
  await addPacks(transaction, game);
  await transaction.objectStore('meta').put(game.id, 'current');
  return 'saved';
}

export async function mergeGame(transaction: Writing, game: Game): Promise<MergeOutcome> {
  const opened = openRecords(game.id, await transaction.objectStore('events').getAll(recordsOf(game.id)));
  const stored = opened.game?.events ?? [];
  const common = commonLength(stored, game.events);
  if (common === game.events.length) return 'unchanged';
  const continuesStored = opened.status === 'missing' || (opened.status === 'whole' && common === stored.length);
  if (!continuesStored) return mergeGame(transaction, { ...game, id: copyId(game, common) });
  await append(transaction, game, common);
  return common === 0 ? 'added' : 'extended';
}

export async function removeGame(transaction: Writing, id: string): Promise<EventRecord[]> {
  const records = await transaction.objectStore('events').getAll(recordsOf(id));
  await transaction.objectStore('events').delete(recordsOf(id));
  await transaction.objectStore('summaries').delete(id);
  await removePacks(transaction, id);
  return records;
}

/** Puts back what `removeGame` took, damaged or not, unless another tab has stored the game again since. */
export async function putBack(transaction: Writing, id: string, records: readonly EventRecord[]): Promise<void> {
  const events = transaction.objectStore('events');
  if (await events.getKey(recordsOf(id))) return;
  await Promise.all(records.map((record) => events.add(record)));
  const { game } = openRecords(id, records);
  if (game) await transaction.objectStore('summaries').put(summarize(game));
}
