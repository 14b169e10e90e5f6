import type { GameEvent } from './events.ts';
import type { Game } from './game.ts';
import { hash } from './hash.ts';
import type { Summary } from './summary.ts';

export interface StoredGame {
  readonly id: string;
  readonly events: readonly GameEvent[];
}

export type Unopenable = 'newer' | 'unreadable';

/** A `damaged` game is there up to its last good event. */
export type Opened =
  | { readonly status: 'whole' | 'damaged'; readonly game: Game }
  | { readonly status: 'missing' | Unopenable; readonly game?: undefined };

export interface Listing {
  /** Last played first. */
  readonly games: readonly Summary[];
  readonly unopenable: readonly { readonly id: string; readonly status: Unopenable }[];
}

export type MergeOutcome = 'added' | 'extended' | 'unchanged';

/** Where games are kept. Every call may reject when storage fails. */
export interface Library {
  /** The id of the game that was last on the table. */
  currentId(): Promise<string | undefined>;
  open(id: string): Promise<Opened>;
  /** Appends the events that are not stored yet and makes the game current, unless the stored log has others. */
  save(game: Game): Promise<'saved' | 'diverged'>;
  /** Adds games and events, and overwrites none: a game that went another way is added as a copy. */
  merge(games: readonly Game[]): Promise<MergeOutcome[]>;
  /** Resolves to a function that puts the game back. */
  remove(id: string): Promise<() => Promise<void>>;
  recent(count: number): Promise<Summary[]>;
  list(): Promise<Listing>;
  ids(): Promise<string[]>;
  /** What is stored for a game, unchecked. */
  rawRecords(id: string): Promise<unknown[]>;
  /** Tells of changes. `id` is `null` when many games may have changed. */
  subscribe(listener: (change: LibraryChange) => void): () => void;
}

export interface LibraryChange {
  readonly id: string | null;
  /** A save made by this tab, which it already knows of. */
  readonly ownSave: boolean;
}

/** Copies of one game share this id, and count once in statistics. */
export const familyId = (id: string): string => (id.includes('~') ? id.slice(0, id.indexOf('~')) : id);

/** The id of a copy that leaves the stored log at `index`. It stays the same as the copy grows. */
export const copyId = ({ id, events }: StoredGame, index: number): string =>
  `${familyId(id)}~${hash(`${id} ${index} ${JSON.stringify(events[index])}`).toString(36)}`;
