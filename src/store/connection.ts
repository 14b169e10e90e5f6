import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB, type StoreNames, wrap } from 'idb';

const DATABASE_VERSION = 1;
const OPEN_PATIENCE_MS = 2500;

export type Write<Schema extends DBSchema> = IDBPTransaction<Schema, StoreNames<Schema>[], 'readwrite'>;

export interface Connection<Schema extends DBSchema> {
  read<Value>(work: (database: IDBPDatabase<Schema>) => Promise<Value>): Promise<Value>;
  /** All or nothing. `work` may await only the transaction's own requests, or it commits half done. */
  write<Value>(work: (transaction: Write<Schema>) => Promise<Value>): Promise<Value>;
  /** The same, for work that must not be tried a second time. */
  writeOnce: Connection<Schema>['write'];
}

async function transact<Schema extends DBSchema, Value>(
  database: IDBPDatabase<Schema>,
  work: (transaction: Write<Schema>) => Promise<Value>,
): Promise<Value> {
  const stores: StoreNames<Schema>[] = [...database.objectStoreNames];
  const transaction = database.transaction(stores, 'readwrite', { durability: 'strict' });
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

function quiet({ target }: Event): void {
  const transaction = target instanceof IDBRequest ? target.transaction : target;
  wrap(transaction as IDBTransaction).done.catch(() => {});
}

/** A read or an upgrade fails through its request. `idb` rejects a promise for its transaction too, which nobody waits for. */
function quietTransactions<Schema extends DBSchema>(database: IDBPDatabase<Schema>): IDBPDatabase<Schema> {
  for (const type of ['error', 'abort']) database.addEventListener(type, quiet);
  return database;
}

/** Chromium never ends a transaction that was committed just as the browser dropped its connection. */
function unlessDropped<Value>(database: EventTarget, work: Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    database.addEventListener('close', reject);
    work.then(resolve, reject).finally(() => database.removeEventListener('close', reject));
  });
}

/** Opens a database when it is first needed, and again whenever the browser drops it. */
export function connect<Schema extends DBSchema>(
  name: string,
  createStores: (database: IDBPDatabase<Schema>) => void,
): Connection<Schema> {
  type Database = IDBPDatabase<Schema>;
  let opening: Promise<Database> | undefined;
  let opened: Database | undefined;
  const close = (database: Database) => database.close();

  function disconnect() {
    opening?.then(close, () => {});
    [opening, opened] = [undefined, undefined];
  }

  /** Safari may never answer a request to open, and yet answer the next. One that is `blocked` ends here too. */
  const open = () =>
    new Promise<Database>((resolve, reject) => {
      const upgrade = (database: Database) => createStores(quietTransactions(database));
      const handlers = { upgrade, blocking: disconnect, terminated: disconnect };
      const request = openDB<Schema>(name, DATABASE_VERSION, handlers);
      const timer = setTimeout(() => {
        reject(new Error('The database did not open'));
        request.then(close, () => {});
      }, OPEN_PATIENCE_MS);
      request.then(resolve, reject).finally(() => clearTimeout(timer));
    });

  async function attempt<Value>(work: (database: Database) => Promise<Value>): Promise<Value> {
    try {
      opening ??= open().then(quietTransactions);
      // With the database open, a save sets off before its move is drawn.
      opened ??= await opening;
      return await unlessDropped(opened, work(opened));
    } catch (error) {
      disconnect();
      throw error;
    }
  }

  // Safari drops the connection of a page in the background without a word, so one failure proves nothing.
  const read: Connection<Schema>['read'] = (work) => attempt(work).catch(() => attempt(work));
  return {
    read,
    write: (work) => read((database) => transact(database, work)),
    writeOnce: (work) => attempt((database) => transact(database, work)),
  };
}
