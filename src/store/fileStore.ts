import type { DBSchema } from 'idb';
import { connect } from './connection.ts';

interface Schema extends DBSchema {
  files: { key: 'linked'; value: FileSystemFileHandle | null };
}

/** The file that the player keeps their progress in. Only a database can hold a handle. */
export function openFileStore() {
  const { read, write } = connect<Schema>('gaps-file', (database) => database.createObjectStore('files'));
  return {
    get: async () => (await read((database) => database.get('files', 'linked'))) ?? null,
    set: (handle: FileSystemFileHandle | null) =>
      write((transaction) => transaction.objectStore('files').put(handle, 'linked')),
  };
}
