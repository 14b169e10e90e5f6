import type { Summary } from '../game/index.ts';
import type { Store, StoreChange } from '../library/store.ts';
import { connect } from './connection.ts';
import { createStores, type Database, gameIds } from './database.ts';
import { recordsOf } from './eventRecords.ts';
import { listGames } from './listing.ts';
import { channelToOtherTabs } from './otherTabs.ts';
import { openGame } from './packs.ts';
import { saveGame, transactionOver } from './writing.ts';

async function latestIds(database: Database, count: number): Promise<string[]> {
  const ids: string[] = [];
  let cursor = await database.transaction('summaries').store.index('playedAt').openKeyCursor(null, 'prev');
  for (; cursor && ids.length < count; cursor = await cursor.continue()) ids.push(cursor.primaryKey);
  return ids;
}

/** The games kept in IndexedDB, shared with the other tabs. */
export function openStore(name = 'gaps'): Store & { close(): void } {
  const connection = connect(name, createStores);
  const { read, write } = connection;
  const listeners = new Set<(change: StoreChange) => void>();
  const otherTabs = channelToOtherTabs(name);

  function notify(change: StoreChange) {
    for (const listener of listeners) listener(change);
  }

  function announce(by: 'save' | 'update', written: Map<string, Summary | null>) {
    if (written.size === 0) return;
    otherTabs.postMessage(written.size === 1 ? [...written.keys()][0] : null);
    notify({ by, written });
  }

  const update: Store['update'] = async (work) => {
    const written = new Map<string, Summary | null>();
    const value = await write((transaction) => {
      written.clear();
      return work(transactionOver(transaction, written));
    });
    announce('update', written);
    return value;
  };

  otherTabs.onmessage = ({ data }) => notify({ by: 'other-tab', id: typeof data === 'string' ? data : null });

  return {
    rawRecords: (id) => read((database) => database.getAll('events', recordsOf(id))),
    currentId: () => read((database) => database.get('meta', 'current')),
    unfinishedImport: async () => JSON.parse((await read((database) => database.get('meta', 'import'))) ?? 'null'),
    open: (id) => read((database) => openGame(database, id)),
    latestIds: (count) => read((database) => latestIds(database, count)),
    list: () => listGames(connection, update),
    update,
    ids: () => read(gameIds),

    async save(game) {
      const summary = await write((transaction) => saveGame(transaction, game));
      if (summary) announce('save', new Map([[game.id, summary]]));
      return summary ? 'saved' : 'diverged';
    },

    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },

    close: () => otherTabs.close(),
  };
}
