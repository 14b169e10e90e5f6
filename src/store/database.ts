import type { DBSchema, IDBPDatabase } from 'idb';
import type { Summary } from '../game/index.ts';
import type { Write } from './connection.ts';
import type { EventRecord } from './eventRecords.ts';

export interface Schema extends DBSchema {
  /** The only truth. The index finds every game by its first record. */
  events: { key: [string, number]; value: EventRecord; indexes: { seq: number } };
  summaries: { key: string; value: Summary; indexes: { playedAt: number } };
  /** The id of the current game, an import that is under way, and the packs of long games. */
  meta: { key: 'current' | 'import' | [string, number]; value: string };
}

export type Database = IDBPDatabase<Schema>;
export type Writing = Write<Schema>;

export function createStores(database: Database): void {
  database.createObjectStore('events', { keyPath: ['game', 'seq'] }).createIndex('seq', 'seq');
  database.createObjectStore('summaries', { keyPath: 'id' }).createIndex('playedAt', 'playedAt');
  database.createObjectStore('meta');
}

export async function gameIds(database: Database): Promise<string[]> {
  return (await database.getAllKeysFromIndex('events', 'seq', 0)).map(([id]) => id);
}
