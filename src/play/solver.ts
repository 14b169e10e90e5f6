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

/** The solver as machines and screens see it. Aborting the signal stops the work. */
export interface Solver {
  /** The best line from here, or the known one if nothing beats it. */
  advise(position: Position, known: Answer | null, depth: number, signal: AbortSignal): Promise<Answer>;
  /** How every possible step compares with the best. */
  weigh(position: Position, known: Weighing, depth: number, signal: AbortSignal): Promise<Weighing>;
  /** How one step compares with the best. */
  check(position: Position, known: Answer | null, step: Step, signal: AbortSignal): Promise<Option>;
  review(
    line: { positions: readonly Position[]; steps: readonly Step[] },
    onProgress: (review: Review) => void,
    signal: AbortSignal,
  ): Promise<Review>;
  solveDeal(setup: Setup, signal: AbortSignal): Promise<readonly Step[] | null>;
  findWinnableDeal(rules: Rules, kind: Winnable, signal: AbortSignal): Promise<SolvedDeal | null>;
  makePuzzle(level: PuzzleLevel, seed: number, signal: AbortSignal): Promise<MadePuzzle>;
}
