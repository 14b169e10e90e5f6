import { createContext, use, useSyncExternalStore } from 'react';
import type { CoachActor } from '../../machines/coach.ts';
import type { GameActor } from '../../machines/game.ts';
import type { SavingActor } from '../../machines/saving.ts';
import type { Solver } from '../../machines/solverPort.ts';
import type { Command, Game, Library, Settings } from '../game/index.ts';
import type { Rules, Step } from '../rules/index.ts';

// What the screens need from the rest of the app. `src/app` supplies it.

export interface Observable<Value> {
  get(): Value;
  subscribe(listener: () => void): () => void;
}

export interface Action {
  readonly label: string;
  run(): void;
}

export interface Notice {
  /** A notice replaces the one with the same key. */
  readonly key: string;
  readonly text: string;
  readonly tone?: 'warning';
  readonly actions?: readonly Action[];
  /** At the table it waits for the status line to be free, as a row of its own would move the cards in mid-play. */
  readonly canWait?: boolean;
  /** 0 to 1. */
  readonly progress?: number;
  /**
   * How long it stays, if not until the player dismisses it. A `moment` floats over the page, `screen` ends with the
   * next screen or deal, and `cause` cannot be dismissed.
   */
  readonly lasts?: 'moment' | 'screen' | 'cause';
}

export interface Notices extends Observable<readonly Notice[]> {
  show(notice: Notice): void;
  dismiss(key: string): void;
}

/** The game in progress. Nothing here discards a game: the one replaced stays in the library. */
export interface Table {
  readonly game: GameActor;
  readonly coach: CoachActor;
  readonly saving: SavingActor;
  /** No game was stored when the app started. */
  readonly isFirstVisit: boolean;
  current(): Game;
  /** Milliseconds of play. */
  elapsed(): number;
  play(command: Command): void;
  /** `null` is a random deal. */
  deal(deal: number | null, rules: Rules, solution?: readonly Step[]): void;
  /** Deals, unless that very deal is being played. */
  open(deal: number, rules: Rules): void;
  resume(id: string): Promise<boolean>;
  /** Starts a practice game at the end of a line. */
  practise(from: Pick<Game, 'deal' | 'rules'>, line: readonly Step[]): void;
  /** A won game of the current deal. Finding one marks the game in progress as assisted. */
  solution(signal: AbortSignal): Promise<Game | null>;
  /** Deletes any game, and resolves to a function that puts it back. */
  remove(id: string): Promise<() => Promise<void>>;
  setOnScreen(onScreen: boolean): void;
}

export type InstallWay = 'prompt' | 'ios' | 'none';

export interface Services {
  readonly table: Table;
  readonly library: Library;
  readonly solver: Solver;
  readonly notices: Notices;
  readonly settings: Observable<Settings> & {
    change(patch: Partial<Settings>): void;
    chooseRules(rules: Rules): void;
    /** Takes a backup's settings, unless they were changed here since. */
    restore(settings: Settings): void;
  };
  readonly install: Observable<InstallWay> & { prompt(): void };
  updateNow(): void;
  /** What another app has just shared to this one. */
  takeSharedItems(): Promise<Blob[]>;
}

export const ServicesContext = createContext<Services | null>(null);

export const useServices = (): Services => use(ServicesContext) as Services;

export const useObserved = <Value>(source: Observable<Value>): Value =>
  useSyncExternalStore(source.subscribe, source.get);

export const useSettings = (): Settings => useObserved(useServices().settings);
