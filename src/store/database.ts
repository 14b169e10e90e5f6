import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import type { Summary } from '../game/index.ts';
import type { EventRecord } from './eventRecords.ts';

const DATABASE_VERSION = 1;
const OPEN_PATIENCE_MS = 2500;

interface Schema extends DBSchema {
  /** The only truth. The index finds every game by its first record. */
  events: { key: [string, number]; value: EventRecord; indexes: { seq: number } };
  summaries: { key: string; value: Summary; indexes: { playedAt: number } };
  /** The id of the current game, and the packs of long games. */
  meta: { key: 'current' | [string, number]; value: string };
}

const STORES: ['events', 'summaries', 'meta'] = ['events', 'summaries', 'meta'];

export type Database = IDBPDatabase<Schema>;
export type Writing = IDBPTransaction<Schema, typeof STORES, 'readwrite'>;

export interface Connection {
  read<Value>(work: (database: Database) => Promise<Value>): Promise<Value>;
  /** All or nothing. `work` may await only the transaction's own requests, or it commits half done. */
  write<Value>(work: (transaction: Writing) => Promise<Value>): Promise<Value>;
}

function createStores(database: Database): void {
  database.createObjectStore('events', { keyPath: ['game', 'seq'] }).createIndex('seq', 'seq');
  database.createObjectStore('summaries', { keyPath: 'id' }).createIndex('playedAt', 'playedAt');
  database.createObjectStore('meta');
}

async function transact<Value>(database: Database, work: (transaction: Writing) => Promise<Value>): Promise<Value> {
  const transaction = database.transaction(STORES, 'readwrite', { durability: 'strict' });
  const abortOnThrow = work(transaction).catch((error: unknown) => {
    try {
      transaction.abort();
    } catch {
      // A failed request has aborted it already.
    }
    throw error;
  });
  const [value] = await Promise.all([abortOnThrow, transaction.done]);
  return value;
}

const close = (database: { close(): void }) => database.close();

/** Safari may never answer a request to open, and yet answer the next. One that is `blocked` ends here too. */
export const patiently = <Opened extends { close(): void }>(request: Promise<Opened>): Promise<Opened> =>
  new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      reject(new Error('The database did not open'));
      request.then(close, () => {});
    }, OPEN_PATIENCE_MS);
    request.then(resolve, reject).finally(() => clearTimeout(timer));
  });

/** Opens the database when first needed, and again whenever the browser drops it. */
export function connect(name: string): Connection {
  let opening: Promise<Database> | undefined;
  let opened: Database | undefined;

  function disconnect() {
    opening?.then(close, () => {});
    [opening, opened] = [undefined, undefined];
  }

  const open = () =>
    patiently(
      openDB<Schema>(name, DATABASE_VERSION, { upgrade: createStores, blocking: disconnect, terminated: disconnect }),
    );

  async function attempt<Value>(work: (database: Database) => Promise<Value>): Promise<Value> {
    try {
      opening ??= open();
      // With the database open, a save sets off before its move is drawn.
      opened ??= await opening;
      return await work(opened);
    } catch (error) {
      disconnect();
      throw error;
    }
  }

  // Safari drops the connection of a page in the background without a word, so one failure proves nothing.
  const read: Connection['read'] = (work) => attempt(work).catch(() => attempt(work));
  return { read, write: (work) => read((database) => transact(database, work)) };
}

export async function gameIds(database: Database): Promise<string[]> {
  return (await database.getAllKeysFromIndex('events', 'seq', 0)).map(([id]) => id);
}
