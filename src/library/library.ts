import type { Game, StoredGame } from '../game/index.ts';
import { foldChecked, summarize } from '../game/index.ts';
import { isBlank } from './counting.ts';
import { deletionNote } from './deletionNotes.ts';
import { helpNotes } from './help.ts';
import { createListing, type LiveListing } from './listing.ts';
import { findSuccessor, type Games, mergeAll, type Watch } from './merge.ts';
import type { ImportProgress, Opened, RawRecords, Store } from './store.ts';

// The one owner of the player's games. Screens read its `listing` and `open`, and the table saves through it.

export type Library = ReturnType<typeof createLibrary>;

interface Removal {
  readonly records: RawRecords;
  readonly unsaved: Game | undefined;
  readonly noteIds: readonly string[];
}

/** Every call may reject when storage fails. */
export function createLibrary(store: Store) {
  let unsaved: readonly Game[] = [];
  const unsavedGame = (id: string) => unsaved.find((game) => game.id === id);
  const removals = new Map<string, Promise<Removal>>();
  const listing = createListing(store);
  store.subscribe((change) => (change.by === 'other-tab' ? listing.markStale() : listing.markWritten(change.written)));

  function removeStored(id: string, unsaved: Game | undefined, at?: number): Promise<Removal> {
    return store.update(async (transaction) => {
      const game = unsaved ?? (await transaction.open(id)).game;
      const noteIds: string[] = [];
      async function addNote(note: StoredGame) {
        const isNew = (await transaction.open(note.id)).status === 'missing';
        if (isNew) await transaction.append(foldChecked(note), 0);
        return isNew;
      }
      // Deleting a game does not make the player forget what they were shown in it.
      for (const note of game && game.origin !== 'shared' ? helpNotes(game, summarize(game).helpedAt) : []) {
        if (await addNote(note)) noteIds.push(note.id);
      }
      // This one stays if the game is put back, as it may have travelled by then.
      if (game && at && !isBlank(summarize(game))) await addNote(deletionNote(game, at));
      return { records: await transaction.remove(id), unsaved, noteIds };
    });
  }

  return {
    listing: listing as LiveListing,
    /** For when word of a change may have been missed. */
    markStale: listing.markStale,
    currentId: store.currentId,
    latestIds: store.latestIds,
    storedIds: store.ids,
    rawRecords: store.rawRecords,
    openStored: store.open,
    save: store.save,

    /** The games with play that is waiting to be saved. The table keeps this up to date. */
    unsaved: () => unsaved,
    setUnsaved(games: readonly Game[]) {
      unsaved = games;
      listing.setUnsaved(games);
    },

    /** A game as the player knows it, with its unsaved play. */
    async open(id: string): Promise<Opened> {
      const game = unsavedGame(id);
      return game ? { status: 'whole', game } : store.open(id);
    },

    /** What became of a game that a merge replaced. Given the game itself, only a log that covers it will do. */
    successorOf: async (id: string, game?: Game) => findSuccessor(store, await listing.refresh(), id, game),

    /** Adds checked games and events, and overwrites no play. */
    merge: async (games: Games, watch?: Watch) => mergeAll(store, await listing.refresh(), games, watch),

    unfinishedImport: store.unfinishedImport,
    noteImport: (progress: ImportProgress | null) => store.update((transaction) => transaction.noteImport(progress)),

    /** With the time of the player's choice it leaves a note for their other devices. */
    async remove(id: string, at?: number) {
      if (listing.isDeleted(id)) return;
      const removal = removeStored(id, unsavedGame(id), at);
      removals.set(id, removal);
      listing.setDeleted(id, true);
      await removal.catch((error: unknown) => {
        listing.setDeleted(id, false);
        throw error;
      });
    },

    /** Undoes `remove`, and resolves to the game if it had unsaved play then. */
    async putBack(id: string) {
      const removal = await removals.get(id);
      if (!removal) return undefined;
      await store.update(async (transaction) => {
        await transaction.putBack(id, removal.records);
        if (!removal.unsaved) await Promise.all(removal.noteIds.map(transaction.remove));
      });
      removals.delete(id);
      listing.setDeleted(id, false);
      // A game that cannot be opened is found only by reading.
      listing.markStale();
      return removal.unsaved;
    },

    /** Reports what may have changed a stored game, other than this tab's own saves. `null` stands for any game. */
    onChange: (listener: (id: string | null) => void) =>
      store.subscribe((change) => {
        if (change.by === 'other-tab') listener(change.id);
        else if (change.by === 'update') for (const id of change.written.keys()) listener(id);
      }),
  };
}
