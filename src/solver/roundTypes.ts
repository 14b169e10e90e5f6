import type { Verdict } from '../rules/index.ts';
import type { Endings, Wanted } from './endings.ts';
import type { RunScores } from './runs.ts';
import type { Limits } from './search.ts';

// What either search of a round is asked, and what it gives.

export interface RoundOptions extends Limits {
  readonly scores: RunScores;
  readonly wanted: Wanted;
  /** Lets the search for an ending use all the positions that the search for a win left over. */
  readonly thorough?: boolean;
}

export interface Round {
  readonly verdict: Verdict;
  /** The search ran to its end, so no line does better than the best found. */
  readonly settled: boolean;
  readonly endings: Endings;
  /** The effort spent, counted as the limit is: each position at the cost of its ordering. */
  readonly positions: number;
}
