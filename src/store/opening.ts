import type { Opened } from '../game/index.ts';
import type { Database } from './database.ts';
import { openRecords, recordsOf } from './eventRecords.ts';
import { openPacked, PACK_EVENTS } from './packs.ts';

/** A usual game takes one request. */
export async function openGame(database: Database, id: string): Promise<Opened> {
  const first = await database.getAll('events', recordsOf(id), PACK_EVENTS);
  if (first.length < PACK_EVENTS) return openRecords(id, first);
  const game = await openPacked(database, id);
  return game ? { status: 'whole', game } : openRecords(id, await database.getAll('events', recordsOf(id)));
}
