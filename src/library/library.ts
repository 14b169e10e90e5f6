import type { Game } from '../game/index.ts';
import { traceOf } from './counting.ts';
import { createListing, type LiveListing } from './listing.ts';
import { findSuccessor, type Games, mergeAll, type Tally } from './merge.ts';
import type { Opened, RawRecords, Store } from './store.ts';

// The one owner of the player's games. Screens read its `listing` and `open`, and the table saves through it.

/** Every call may reject when storage fails. */
export interface Library extends Pick<Store, 'currentId' | 'latestIds' | 'rawRecords' | 'save'> {
  readonly listing: LiveListing;
  /** The games with play that is waiting to be saved. The table keeps this up to date. */
  unsaved(): readonly Game[];
  setUnsaved(games: readonly Game[]): void;
  storedIds(): Promise<string[]>;
  /** A game as the player knows it, with its unsaved play. */
  open(id: string): Promise<Opened>;
  openStored(id: string): Promise<Opened>;
  /** What became of a game that a merge replaced. Given the game itself, only a log that covers it will do. */
  successorOf(id: string, game?: Game): Promise<Game | undefined>;
  /** Adds checked games and events, and overwrites no play. `onProgress` is told how many have been dealt with. */
  merge(games: Games, onProgress?: (count: number) => void): Promise<Tally>;
  remove(id: string): Promise<void>;
  /** Undoes `remove`, and resolves to the game if it had unsaved play then. */
  putBack(id: string): Promise<Game | undefined>;
  /** Reports what may have changed a stored game, other than this tab's own saves. `null` stands for any game. */
  onChange(listener: (id: string | null) => void): () => void;
}

interface Removal {
  readonly records: RawRecords;
  readonly unsaved: Game | undefined;
  readonly traceId: string | undefined;
}

export function createLibrary(store: Store): Library {
  let unsaved: readonly Game[] = [];
  const unsavedGame = (id: string) => unsaved.find((game) => game.id === id);
  const removals = new Map<string, Promise<Removal>>();
  const listing = createListing(store.list);
  store.subscribe((change) => (change.by === 'other-tab' ? listing.markStale() : listing.markWritten(change.written)));

  function removeStored(id: string, unsaved: Game | undefined): Promise<Removal> {
    return store.update(async (transaction) => {
      const game = unsaved ?? (await transaction.open(id)).game;
      const trace = game && traceOf(game);
      const isNew = trace && (await transaction.open(trace.id)).status === 'missing';
      if (isNew) await transaction.append(trace, 0);
      return { records: await transaction.remove(id), unsaved, traceId: isNew ? trace.id : undefined };
    });
  }

  return {
    listing,
    merge: async (games, onProgress) => mergeAll(store, await listing.refresh(), games, onProgress),
    currentId: store.currentId,
    latestIds: store.latestIds,
    storedIds: store.ids,
    rawRecords: store.rawRecords,
    openStored: store.open,
    save: store.save,
    unsaved: () => unsaved,

    setUnsaved(games) {
      unsaved = games;
      listing.setUnsaved(games);
    },

    async open(id) {
      const game = unsavedGame(id);
      return game ? { status: 'whole', game } : store.open(id);
    },

    successorOf: async (id, game) => findSuccessor(store, await listing.refresh(), id, game),

    async remove(id) {
      if (listing.isDeleted(id)) return;
      const removal = removeStored(id, unsavedGame(id));
      removals.set(id, removal);
      listing.setDeleted(id, true);
      await removal.catch((error: unknown) => {
        listing.setDeleted(id, false);
        throw error;
      });
    },

    async putBack(id) {
      const removal = await removals.get(id);
      if (!removal) return undefined;
      await store.update(async (transaction) => {
        await transaction.putBack(id, removal.records);
        if (removal.traceId && !removal.unsaved) await transaction.remove(removal.traceId);
      });
      removals.delete(id);
      listing.setDeleted(id, false);
      // A game that cannot be opened is found only by reading.
      listing.markStale();
      return removal.unsaved;
    },

    onChange: (listener) =>
      store.subscribe((change) => {
        if (change.by === 'other-tab') listener(change.id);
        else if (change.by === 'update') for (const id of change.written.keys()) listener(id);
      }),
  };
}
