import { startSaving } from '../../machines/saving.ts';
import { observable } from '../library/observable.ts';
import type { PuzzleStore } from '../library/store.ts';
import { mergedLog, type PuzzleLog, salvagePuzzleLog } from '../puzzles/index.ts';
import type { Slot } from './device.ts';
import { openJournal } from './journal.ts';

// The one owner of the puzzles' logs. What is added counts at once, and is stored in the background.

interface PuzzleLogsState {
  readonly logs: ReadonlyMap<string, PuzzleLog>;
  /** Otherwise the stored logs could not be read, and these are only the ones of this page. */
  readonly isLoaded: boolean;
  readonly couldNotSave: boolean;
}

export type PuzzleLogs = ReturnType<typeof createPuzzleLogs>;

/** `slot` holds each event until the database has it, so that no reload can lose a miss. */
export function createPuzzleLogs(store: PuzzleStore, slot: Slot) {
  const state = observable<PuzzleLogsState>({ logs: new Map(), isLoaded: false, couldNotSave: false });
  const change = (changes: Partial<PuzzleLogsState>) => state.set({ ...state.get(), ...changes });
  const journal = openJournal(slot, salvagePuzzleLog);
  // A queue of its own, so that a puzzle never holds up a game.
  const saving = startSaving((log: PuzzleLog) => store.merge([log]));

  function take(added: readonly PuzzleLog[]) {
    const logs = new Map(state.get().logs);
    for (const log of added) logs.set(log.id, mergedLog(logs.get(log.id), log));
    change({ logs });
  }

  function add(logs: readonly PuzzleLog[]) {
    if (logs.length === 0) return;
    // Another tab may have closed before it could store a miss, or tell of it.
    take([...journal.read(), ...logs]);
    for (const { id } of logs) saving.send({ type: 'SAVE', log: state.get().logs.get(id) as PuzzleLog });
  }

  saving.subscribe(({ context }) => {
    const couldNotSave = context.problem !== null;
    if (couldNotSave !== state.get().couldNotSave) change({ couldNotSave });
  });
  store.subscribe(take);
  add(journal.recovered);
  journal.follow(saving);

  return {
    get: state.get,
    subscribe: state.subscribe,
    add,

    /** Reads what is stored by now, and never rejects. */
    async load() {
      const stored = await store.all().catch(() => undefined);
      if (!stored) return;
      take(stored);
      change({ isLoaded: true });
    },

    /** Adds the logs of a backup, and rejects if they could not be stored. */
    async restore(logs: readonly PuzzleLog[]) {
      if (logs.length === 0) return;
      await store.merge(logs);
      take(logs);
    },
  };
}
