import type { Step } from './moves.ts';

// What the solver says of a position. The types live here so that the screens need not import the solver.

/** `win`: the line wins without a shuffle. `no-win`: it is proven that no line does. `unknown`: the effort ran out. */
export type Verdict = 'win' | 'no-win' | 'unknown';

export interface Answer {
  readonly verdict: Verdict;
  /** Runs to the end of the round, and ends in a shuffle if it does not win and one is left. */
  readonly line: readonly Step[];
  /** The chance, 0 to 1, of winning the game by following the coach from here. */
  readonly chance: number;
}

export interface Evaluation {
  readonly chance: number;
  /** The chance is exactly 1 or 0, by proof. Otherwise it is an estimate. */
  readonly proven: boolean;
}

/** What one step of a game did to the chance of winning. */
export interface Judgement {
  /** The step's index in its line. It leads from position `index` to position `index + 1`. */
  readonly index: number;
  /** The chance that the choice gave away, judged on what the player could see. 0 for a move as good as any. */
  readonly cost: number;
  /** For a shuffle, how much better (above 0) or worse its cards were than expected. 0 for a move. */
  readonly luck: number;
  /** The best line from the position before the step. Empty if the step cost nothing. */
  readonly better: readonly Step[];
  /** Every step there that is as good as the best. Empty if the step cost nothing. */
  readonly accepted: readonly Step[];
}

export interface Review {
  /** One for each position of the line, `null` until it has been worked out. */
  readonly evaluations: readonly (Evaluation | null)[];
  /** The mistakes and the shuffles found so far, in the order they were played. */
  readonly judgements: readonly Judgement[];
  /** 0 to 1. */
  readonly progress: number;
}

export type Winnable = 'winnable' | 'winnable-without-shuffle';

export interface SolvedDeal {
  readonly deal: number;
  readonly line: readonly Step[];
}
