import type { Game, Summary } from '../game/index.ts';
import type { PuzzleLog } from '../puzzles/index.ts';

// What the library needs from storage. `src/store` supplies it. Every call may reject when storage fails.

export type Unopenable = 'newer' | 'unreadable';

/** A `damaged` game is there up to its last good event. */
export type Opened =
  | { readonly status: 'whole' | 'damaged'; readonly game: Game }
  | { readonly status: 'missing' | Unopenable; readonly game?: undefined };

export interface StoredListing {
  readonly summaries: readonly Summary[];
  readonly unopenable: readonly { readonly id: string; readonly status: Unopenable }[];
}

/** What is stored for a game, unchecked. */
export type RawRecords = readonly unknown[];

/** How far an import has come, in games. */
export interface ImportProgress {
  readonly kind: 'restore' | 'keep';
  readonly stored: number;
  readonly total: number;
}

/** Work inside one may await only its methods, and may be run a second time if the first fails. */
export interface Transaction {
  open(id: string): Promise<Opened>;
  /** Adds the game's events from place `from` on, which must be where its stored log ends. */
  append(game: Game, from: number): Promise<void>;
  remove(id: string): Promise<RawRecords>;
  /** Puts back what `remove` took, damaged or not, unless the game has been stored again since. */
  putBack(id: string, records: RawRecords): Promise<void>;
  /** It is stored with the games that it counts, so that no crash can part them. `null` ends the import. */
  noteImport(progress: ImportProgress | null): Promise<unknown>;
}

/** The new summary of each game that was written, or `null` if it was removed. */
export type Written = ReadonlyMap<string, Summary | null>;

export type StoreChange =
  | { readonly by: 'save' | 'update'; readonly written: Written }
  /** `id` is `null` when several games may have changed. */
  | { readonly by: 'other-tab'; readonly id: string | null };

export interface Store {
  /** The id of the game that was last on the table. */
  currentId(): Promise<string | undefined>;
  /** What `noteImport` last stored, unchecked. */
  unfinishedImport(): Promise<unknown>;
  /** Last played first. */
  latestIds(count: number): Promise<string[]>;
  ids(): Promise<string[]>;
  count(): Promise<number>;
  list(): Promise<StoredListing>;
  open(id: string): Promise<Opened>;
  rawRecords(id: string): Promise<RawRecords>;
  /** Appends the events that are not stored yet and makes the game current, unless the stored log has others. */
  save(game: Game): Promise<'saved' | 'diverged'>;
  /** All or nothing. */
  update<Value>(work: (transaction: Transaction) => Promise<Value>): Promise<Value>;
  subscribe(listener: (change: StoreChange) => void): () => void;
}

export interface PuzzleStore {
  all(): Promise<PuzzleLog[]>;
  /** Adds the events that are not stored yet. All or nothing. */
  merge(logs: readonly PuzzleLog[]): Promise<void>;
  /** Reports what other tabs have stored. */
  subscribe(listener: (logs: readonly PuzzleLog[]) => void): void;
}

export type StorageProblem = 'full' | 'newer' | 'unavailable';

export function problemOf(error: unknown): StorageProblem {
  const name = (error as Error | null)?.name;
  if (name === 'QuotaExceededError') return 'full';
  return name === 'VersionError' ? 'newer' : 'unavailable';
}
