import { type Game, lastEvent, type Summary } from '../game/index.ts';
import type { Store, StoreChange } from '../library/store.ts';
import { connect } from './connection.ts';
import { createStores, type Database, gameIds } from './database.ts';
import { recordsOf } from './eventRecords.ts';
import { listGames } from './listing.ts';
import { channelToOtherTabs } from './otherTabs.ts';
import { openGame, packsFor } from './packs.ts';
import { appendToGame, saveGame, transactionOver } from './writing.ts';

async function latestIds(database: Database, count: number): Promise<string[]> {
  const ids: string[] = [];
  let cursor = await database.transaction('summaries').store.index('playedAt').openKeyCursor(null, 'prev');
  for (; cursor && ids.length < count; cursor = await cursor.continue()) ids.push(cursor.primaryKey);
  return ids;
}

/** Whether a game has only added events to an earlier state, and needs no new pack for them. */
function follows(game: Game, earlier: Game): boolean {
  const [count, known] = [game.events.length, earlier.events.length];
  const isLonger = game.id === earlier.id && count > known && game.events[known - 1] === lastEvent(earlier);
  return isLonger && packsFor(count) === packsFor(known);
}

/** The games kept in IndexedDB, shared with the other tabs. */
export function openStore(name = 'gaps'): Store & { close(): void } {
  const connection = connect(name, createStores);
  const { read, write } = connection;
  const listeners = new Set<(change: StoreChange) => void>();
  const otherTabs = channelToOtherTabs(name);

  /** What this tab saved last, for as long as nothing else is known to have touched the games. */
  let saved: Game | undefined;

  function notify(change: StoreChange) {
    if (change.by !== 'save') saved = undefined;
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
    count: () => read((database) => database.countFromIndex('events', 'seq', 0)),

    async save(game) {
      const seq = saved && follows(game, saved) && saved.events.length;
      saved = undefined;
      const summary =
        (seq && (await appendToGame(connection, game, seq))) ||
        (await write((transaction) => saveGame(transaction, game)));
      if (summary) saved = game;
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
