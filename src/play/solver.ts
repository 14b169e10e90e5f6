import type { Observable } from '../library/observable.ts';
import type {
  Answer,
  MadePuzzle,
  Option,
  Position,
  PuzzleLevel,
  Review,
  Rules,
  Setup,
  SolvedDeal,
  Step,
  Weighing,
  Winnable,
} from '../rules/index.ts';

/** Searches go from depth 0, which is quick, to this one. */
export const DEEPEST = 2;

/** All that the solver can be asked. */
export interface Searches {
  /** The best line from here, or the known one if nothing beats it. */
  advise(position: Position, known: Answer | null, depth: number): Answer;
  /** How every possible step compares with the best. */
  weigh(position: Position, known: Weighing, depth: number): Weighing;
  /** How one step compares with the best. */
  check(position: Position, known: Answer | null, step: Step): Option;
  review(positions: readonly Position[], steps: readonly Step[]): Review;
  solveDeal(setup: Setup): readonly Step[] | null;
  findWinnableDeal(seed: number, rules: Rules, kind: Winnable): SolvedDeal | null;
  makePuzzle(level: PuzzleLevel, seed: number): MadePuzzle;
}

export type SearchName = keyof Searches;

export interface Controls {
  /** Aborting it gives up the worker, and drops the search if that has not ended. */
  readonly signal: AbortSignal;
  /** A search starts unpaused. */
  readonly isPaused: Observable<boolean>;
  /** Only a review reports its progress. */
  readonly onProgress: (review: Review) => void;
}

/** Runs one search on a worker that it has to itself. Only the evaluator calls this. */
export type Solver = (name: SearchName, args: readonly unknown[], controls: Controls) => Promise<unknown>;
