import { mergedLog, type PuzzleLog, salvagePuzzleLog } from '../puzzles/index.ts';
import { type Observable, observable } from './observable.ts';

// The one owner of the puzzles' logs. What is added counts at once, and is stored in the background.

/** Every call may reject when storage fails. */
export interface PuzzleStore {
  all(): Promise<PuzzleLog[]>;
  /** Adds the events that are not stored yet. All or nothing. */
  merge(logs: readonly PuzzleLog[]): Promise<void>;
  /** Reports what other tabs have stored. */
  subscribe(listener: (logs: readonly PuzzleLog[]) => void): void;
}

interface Journal {
  read(): unknown;
  write(value: unknown): unknown;
}

interface PuzzleLogsState {
  readonly logs: ReadonlyMap<string, PuzzleLog>;
  /** Otherwise the stored logs could not be read, and these are only the ones of this page. */
  readonly isLoaded: boolean;
  readonly couldNotSave: boolean;
}

export interface PuzzleLogs extends Observable<PuzzleLogsState> {
  /** It never rejects, and tries again when called after a failure. */
  load(): Promise<void>;
  add(logs: readonly PuzzleLog[]): void;
  /** Adds the logs of a backup, and rejects if they could not be stored. */
  restore(logs: readonly PuzzleLog[]): Promise<void>;
}

/** `journal` is web storage. It holds each event until the database has it, so that no reload can lose a miss. */
export function createPuzzleLogs(store: PuzzleStore, journal: Journal): PuzzleLogs {
  const state = observable<PuzzleLogsState>({ logs: new Map(), isLoaded: false, couldNotSave: false });
  const change = (changes: Partial<PuzzleLogsState>) => state.set({ ...state.get(), ...changes });
  const unsaved = new Set<PuzzleLog>();

  function take(added: readonly PuzzleLog[]) {
    const logs = new Map(state.get().logs);
    for (const log of added) logs.set(log.id, mergedLog(logs.get(log.id), log));
    change({ logs });
  }

  function journalled(): PuzzleLog[] {
    const entries = journal.read();
    return Array.isArray(entries) ? entries.flatMap((entry) => salvagePuzzleLog(entry) ?? []) : [];
  }

  const isCoveredBy = (logs: readonly PuzzleLog[], log: PuzzleLog) =>
    logs.some((other) => other.id === log.id && mergedLog(other, log) === other);

  async function save() {
    const logs = [...unsaved];
    try {
      await store.merge(logs);
    } catch {
      return change({ couldNotSave: true });
    }
    for (const log of logs) unsaved.delete(log);
    journal.write(journalled().filter((log) => !isCoveredBy(logs, log)));
    if (state.get().couldNotSave) change({ couldNotSave: false });
  }

  function add(logs: readonly PuzzleLog[]) {
    if (logs.length === 0) return;
    // Another tab may have closed before it could store a miss, or tell of it.
    take([...journalled(), ...logs]);
    for (const log of unsaved) if (isCoveredBy(logs, log)) unsaved.delete(log);
    for (const log of logs) unsaved.add(log);
    journal.write([...journalled().filter((log) => !isCoveredBy(logs, log)), ...logs]);
    void save();
  }

  store.subscribe(take);
  add(journalled());

  return {
    get: state.get,
    subscribe: state.subscribe,
    add,

    async load() {
      if (state.get().isLoaded) return;
      const stored = await store.all().catch(() => undefined);
      if (!stored) return;
      take(stored);
      change({ isLoaded: true });
    },

    async restore(logs) {
      if (logs.length === 0) return;
      await store.merge(logs);
      take(logs);
    },
  };
}
