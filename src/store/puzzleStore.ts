import type { DBSchema } from 'idb';
import type { PuzzleStore } from '../library/store.ts';
import { mergedLog, newerVersionIn, type PuzzleLog, salvagePuzzleLog } from '../puzzles/index.ts';
import { connect, type Write } from './connection.ts';
import { channelToOtherTabs } from './otherTabs.ts';

interface Schema extends DBSchema {
  logs: { key: string; value: PuzzleLog };
}

async function mergeLogs(transaction: Write<Schema>, logs: readonly PuzzleLog[]): Promise<void> {
  const store = transaction.objectStore('logs');
  for (const log of logs) {
    const stored = await store.get(log.id);
    const known = salvagePuzzleLog(stored);
    const merged = mergedLog(known, log);
    if (merged !== known && !newerVersionIn(stored)) await store.put(merged);
  }
}

const soundLogs = (logs: readonly unknown[]) => logs.flatMap((log) => salvagePuzzleLog(log) ?? []);

/** A database of its own, so that nothing here can hold up a game's save. */
export function openPuzzleStore(name = 'gaps-puzzles'): PuzzleStore & { close(): void } {
  const otherTabs = channelToOtherTabs(name);
  const { read, write } = connect<Schema>(name, (database) => database.createObjectStore('logs', { keyPath: 'id' }));

  return {
    all: async () => soundLogs(await read((database) => database.getAll('logs'))),

    async merge(logs) {
      await write((transaction) => mergeLogs(transaction, logs));
      otherTabs.postMessage(logs);
    },

    subscribe(listener) {
      otherTabs.onmessage = ({ data }) => listener(soundLogs(data));
    },

    close: () => otherTabs.close(),
  };
}
