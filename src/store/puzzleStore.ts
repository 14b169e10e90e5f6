import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { PuzzleStore } from '../library/puzzleLogs.ts';
import { mergedLog, newerVersionIn, type PuzzleLog, salvagePuzzleLog } from '../puzzles/index.ts';
import { patiently } from './database.ts';

interface Schema extends DBSchema {
  logs: { key: string; value: PuzzleLog };
}

async function mergeLogs(database: IDBPDatabase<Schema>, logs: readonly PuzzleLog[]): Promise<void> {
  const { store, done } = database.transaction('logs', 'readwrite', { durability: 'strict' });
  async function mergeEach() {
    for (const log of logs) {
      const stored = await store.get(log.id);
      const known = salvagePuzzleLog(stored);
      const merged = mergedLog(known, log);
      if (merged !== known && !newerVersionIn(stored)) await store.put(merged);
    }
  }
  await Promise.all([mergeEach(), done]);
}

/** A database of its own, so that no release takes a puzzle for a game, and nothing here can hold up a game's save. */
export function openPuzzleStore(name = 'gaps-puzzles'): PuzzleStore & { close(): void } {
  const otherTabs = new BroadcastChannel(name);

  async function using<Value>(work: (database: IDBPDatabase<Schema>) => Promise<Value>): Promise<Value> {
    const upgrade = (database: IDBPDatabase<Schema>) => database.createObjectStore('logs', { keyPath: 'id' });
    const database = await patiently(openDB<Schema>(name, 1, { upgrade }));
    return work(database).finally(() => database.close());
  }

  return {
    all: async () => (await using((database) => database.getAll('logs'))).flatMap((log) => salvagePuzzleLog(log) ?? []),

    async merge(logs) {
      await using((database) => mergeLogs(database, logs));
      otherTabs.postMessage(logs);
    },

    subscribe(listener) {
      otherTabs.onmessage = ({ data }) => listener((data as unknown[]).flatMap((log) => salvagePuzzleLog(log) ?? []));
    },

    close: () => otherTabs.close(),
  };
}
