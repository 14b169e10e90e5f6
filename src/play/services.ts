import type { Puzzles } from '../features/puzzles/model/puzzles.ts';
import type { Reviews } from '../features/review/model/reviews.ts';
import type { Language } from '../game/index.ts';
import type { Library } from '../library/library.ts';
import type { Observable } from '../library/observable.ts';
import type { SettingsStore, Slot } from './device.ts';
import type { Notices } from './notices.ts';
import type { Solver } from './solver.ts';
import type { Table } from './table.ts';

// What the screens need from the rest of the app. `src/platform` supplies the parts that belong to the browser.

export type InstallWay = 'prompt' | 'ios' | 'none';

export interface Install extends Observable<InstallWay> {
  /** The installed app on iOS starts with storage of its own, and without the browser's games. */
  isIosApp(): boolean;
  prompt(): void;
}

/** `waiting`: the update was accepted, and starts as soon as the moves are saved. */
export type UpdateState = 'none' | 'ready' | 'waiting';

export interface Updates extends Observable<UpdateState> {
  /** Switches to the newest version, fetching it first if need be. */
  update(): Promise<void>;
}

export interface ImportProgress {
  readonly kind: 'restore' | 'keep';
  readonly stored: number;
  readonly total: number;
}

/** Keeps an import from being cut short without the player knowing. */
export interface ImportGuard {
  /** While the work runs, leaving the page asks first, and the progress it reports outlives the page. */
  during<Value>(work: (report: (progress: ImportProgress) => void) => Promise<Value>): Promise<Value>;
  /** How far an import had come when its page was closed. */
  interrupted(): Promise<ImportProgress | undefined>;
  forget(): void;
}

export interface Persistence {
  /** Asks the browser never to clear the games, and resolves to whether it agreed. */
  request(): Promise<boolean>;
  /** Says yes only the first time that it is called in this browser. */
  isFirstReminder(): boolean;
}

/** Keeps the screen awake for a while after each `renew`, if the player wants that. */
export interface WakeLock {
  renew(): void;
  release(): void;
}

/** The language that the text is in. */
export interface PageLanguage extends Observable<Language> {
  /** Shows a language without choosing it, until it is called with none. */
  preview(language?: Language): Promise<void>;
}

export interface Services {
  readonly table: Table;
  readonly library: Library;
  readonly solver: Solver;
  /** The first board needs no review, so they load when first asked for. */
  reviews(): Promise<Reviews>;
  /** The same goes for the puzzles, which come with their logs read. */
  puzzles(): Promise<Puzzles>;
  readonly notices: Notices;
  readonly settings: SettingsStore;
  readonly language: PageLanguage;
  readonly install: Install;
  readonly updates: Updates;
  importGuard(): Promise<ImportGuard>;
  readonly wakeLock: WakeLock;
  readonly analysisNotes: Slot;
}
