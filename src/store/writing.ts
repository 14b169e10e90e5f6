import { type Game, type Summary, summarize } from '../game/index.ts';
import type { Transaction } from '../library/store.ts';
import { versionOf } from '../rules/index.ts';
import type { Connection } from './connection.ts';
import type { Schema, Writing } from './database.ts';
import { type EventRecord, openRecords, recordsOf, storedCount } from './eventRecords.ts';
import { addPacks, removePacks } from './packs.ts';

/** A request that fails aborts its transaction, which reports it, so nothing needs to wait for the request itself. */
const send = (request: Promise<unknown>) => void request.catch(() => {});

function append(transaction: Writing, game: Game, seq: number, summary: Summary): void {
  send(
    transaction.objectStore('events').add({ v: versionOf(game), game: game.id, seq, events: game.events.slice(seq) }),
  );
  send(transaction.objectStore('summaries').put(summary));
}

/**
 * Resolves to the game's summary, or to nothing if the stored log went another way. The check of the log's last event,
 * inside the transaction, is what keeps two tabs from mixing their moves.
 */
export async function saveGame(transaction: Writing, game: Game): Promise<Summary | undefined> {
  const events = transaction.objectStore('events');
  const [first, last] = await Promise.all([events.getKey([game.id, 0]), events.openCursor(recordsOf(game.id), 'prev')]);
  const known = storedCount(last?.value, game.events);
  if (known === null) return undefined;
  // A record without a start is one that `appendToGame` did not live to take back.
  if (last && !first) send(events.delete(recordsOf(game.id)));
  const stored = first ? known : 0;
  const summary = summarize(game);
  await addPacks(transaction, game);
  if (stored < game.events.length) append(transaction, game, stored, summary);
  send(transaction.objectStore('meta').put(game.id, 'current'));
  // Left to itself it would wait for the page's thread once more, which is busy with the card that has just moved.
  transaction.commit();
  return summary;
}

/** Puts the summary right after a record has been taken back. */
async function takeBack(transaction: Writing, id: string, seq: number): Promise<void> {
  const [events, summaries] = [transaction.objectStore('events'), transaction.objectStore('summaries')];
  await events.delete([id, seq]);
  const { game } = openRecords(id, await events.getAll(recordsOf(id)));
  await (game ? summaries.put(summarize(game)) : summaries.delete(id));
}

/**
 * Saves a game whose first `seq` events this tab has just stored, without waiting for a read: that answer would queue
 * behind the drawing of the move. If another tab got there first, its record has the same key and this write fails. If
 * the log was deleted or replaced, the check that follows says so, and the record is taken back. Either gives nothing.
 */
export async function appendToGame({ writeOnce, write }: Connection<Schema>, game: Game, seq: number) {
  const summary = summarize(game);
  const before = await writeOnce((transaction) => {
    const last = transaction.objectStore('events').openCursor(recordsOf(game.id), 'prev');
    append(transaction, game, seq, summary);
    send(transaction.objectStore('meta').put(game.id, 'current'));
    transaction.commit();
    return last.then((cursor) => storedCount(cursor?.value, game.events));
  }).catch(() => undefined);
  if (before === seq) return summary;
  if (before !== undefined) await write((transaction) => takeBack(transaction, game.id, seq));
  return undefined;
}

/** The library's view of a transaction. What it changes is noted in `written`. */
export function transactionOver(transaction: Writing, written: Map<string, Summary | null>): Transaction {
  const events = transaction.objectStore('events');
  const summaries = transaction.objectStore('summaries');
  return {
    open: async (id) => openRecords(id, await events.getAll(recordsOf(id))),

    async append(game, from) {
      const summary = summarize(game);
      append(transaction, game, from, summary);
      written.set(game.id, summary);
    },

    noteImport: (progress) => transaction.objectStore('meta').put(JSON.stringify(progress), 'import'),

    async remove(id) {
      const records = await events.getAll(recordsOf(id));
      await Promise.all([events.delete(recordsOf(id)), summaries.delete(id), removePacks(transaction, id)]);
      written.set(id, null);
      return records;
    },

    async putBack(id, raw) {
      if (await events.getKey(recordsOf(id))) return;
      const records = raw as readonly EventRecord[];
      await Promise.all(records.map((record) => events.add(record)));
      const { game } = openRecords(id, records);
      if (!game) return;
      const summary = summarize(game);
      await summaries.put(summary);
      written.set(id, summary);
    },
  };
}
