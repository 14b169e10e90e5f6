import { foldEvents, type Game, type GameEvent } from '../game/index.ts';
import type { Opened } from '../library/store.ts';
import type { Database, Writing } from './database.ts';
import { type EventRecord, eventsIn, isNewer, openRecords, recordsOf, storedCount } from './eventRecords.ts';

// Play leaves a record for each event, and reading many thousands takes seconds. A pack is a copy of a run of them in
// one value. Packs are only a short cut: they are checked against the log, and a game opens without them.

const PACK_EVENTS = 1000;

export const packsFor = (events: number): number => Math.floor(events / PACK_EVENTS);

/** Adds the packs that a stored game has grown into. */
export async function addPacks(transaction: Writing, { id, events }: Game): Promise<void> {
  const wanted = packsFor(events.length);
  if (wanted === 0) return;
  const meta = transaction.objectStore('meta');
  for (let pack = await meta.count(recordsOf(id)); pack < wanted; pack++) {
    await meta.put(JSON.stringify(events.slice(pack * PACK_EVENTS, (pack + 1) * PACK_EVENTS)), [id, pack]);
  }
}

export const removePacks = (transaction: Writing, id: string): Promise<void> =>
  transaction.objectStore('meta').delete(recordsOf(id));

function unpacked(packs: readonly string[]): GameEvent[] {
  try {
    return ([] as GameEvent[]).concat(...packs.map((pack) => JSON.parse(pack)));
  } catch {
    return [];
  }
}

/** A whole game, from its packs and the records after them. `undefined` if it has none, or anything is amiss. */
async function openPacked(database: Database, id: string): Promise<Game | undefined> {
  const packed = unpacked(await database.getAll('meta', recordsOf(id)));
  if (packed.length === 0) return undefined;
  const { store } = database.transaction('events');
  const joint = (await store.openCursor(IDBKeyRange.bound([id], [id, packed.length - 1]), 'prev'))?.value;
  if (!joint || !agrees(joint, packed)) return undefined;
  const rest = eventsIn(await store.getAll(IDBKeyRange.bound([id, joint.seq], recordsOf(id).upper)), joint.seq);
  const { game, fault } = foldEvents(id, packed.slice(0, joint.seq).concat(rest.events));
  return game && rest.areAll && !fault ? game : undefined;
}

/** Whether the record that holds the last packed event has that very event there. */
function agrees(record: EventRecord, packed: readonly GameEvent[]): boolean {
  const events = Array.isArray(record.events) ? record.events.slice(0, packed.length - record.seq) : [];
  return storedCount({ ...record, events }, packed) === packed.length;
}

/** A usual game takes one request. */
export async function openGame(database: Database, id: string): Promise<Opened> {
  const first = await database.getAll('events', recordsOf(id), PACK_EVENTS);
  if (first.length < PACK_EVENTS || isNewer(first[0])) return openRecords(id, first);
  const game = await openPacked(database, id);
  return game ? { status: 'whole', game } : openRecords(id, await database.getAll('events', recordsOf(id)));
}
