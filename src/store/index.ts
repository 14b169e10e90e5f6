import type { Library, LibraryChange, MergeOutcome } from '../game/index.ts';
import { connect } from './database.ts';
import { recordsOf } from './eventRecords.ts';
import { gameIds, listGames, recentSummaries } from './listing.ts';
import { openGame } from './opening.ts';
import { mergeGame, putBack, removeGame, saveGame } from './writing.ts';

/** The games kept in IndexedDB, shared with the other tabs. */
export function openLibrary(name = 'gaps'): Library & { close(): void } {
  const connection = connect(name);
  const { read, write } = connection;
  const listeners = new Set<(change: LibraryChange) => void>();
  const otherTabs = new BroadcastChannel(name);

  function tell(change: LibraryChange) {
    for (const listener of listeners) listener(change);
  }

  function changed(id: string | null, ownSave = false) {
    otherTabs.postMessage(id);
    tell({ id, ownSave });
  }

  otherTabs.onmessage = ({ data }) => tell({ id: typeof data === 'string' ? data : null, ownSave: false });

  return {
    rawRecords: (id) => read((database) => database.getAll('events', recordsOf(id))),
    currentId: () => read((database) => database.get('meta', 'current')),
    open: (id) => read((database) => openGame(database, id)),
    recent: (count) => read((database) => recentSummaries(database, count)),
    list: () => listGames(connection),
    ids: () => read(gameIds),

    async save(game) {
      const outcome = await write((transaction) => saveGame(transaction, game));
      if (outcome === 'saved') changed(game.id, true);
      return outcome;
    },

    async merge(games) {
      const outcomes = await write(async (transaction) => {
        const merged: MergeOutcome[] = [];
        for (const game of games) merged.push(await mergeGame(transaction, game));
        return merged;
      });
      if (outcomes.some((outcome) => outcome !== 'unchanged')) changed(null);
      return outcomes;
    },

    async remove(id) {
      const records = await write((transaction) => removeGame(transaction, id));
      changed(id);
      return async () => {
        await write((transaction) => putBack(transaction, id, records));
        changed(id);
      };
    },

    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },

    close: () => otherTabs.close(),
  };
}
