import type { Move, Step } from './moves.ts';
import type { Position } from './position.ts';

// What the solver says of a position. The types live here so that the screens need not import the solver.

/** `win`: the line wins without a shuffle. `no-win`: it is proven that no line does. `unknown`: the effort ran out. */
export type Verdict = 'win' | 'no-win' | 'unknown';

export interface Answer {
  readonly verdict: Verdict;
  /** Runs to the end of the round, and ends in a shuffle if it does not win and one is left. */
  readonly line: readonly Step[];
  /** The chance, 0 to 1, of winning the game by following the coach from here. */
  readonly chance: number;
  /** The same with at most four shuffles counted. It tells lines apart even where more make a win certain. */
  readonly worth: number;
  /** The search ran to its end, so no line does better. Without this, `chance` is only the least on offer. */
  readonly settled: boolean;
}

export const winningAnswer = (line: readonly Step[]): Answer => ({
  verdict: 'win',
  line,
  chance: 1,
  worth: 1,
  settled: true,
});

export interface Evaluation extends Pick<Answer, 'chance' | 'settled'> {
  /** The chance is exactly 1 or 0, by proof. Otherwise it is an estimate. */
  readonly proven: boolean;
}

/** An answer whose line neither wins nor shuffles is a loss. */
export const evaluationOf = ({ verdict, line, chance, settled }: Answer): Evaluation => ({
  chance,
  settled,
  proven: verdict === 'win' || (verdict === 'no-win' && line.at(-1) !== 'shuffle'),
});

export const REASON_CODES = ['needed-here', 'leader-first', 'other-two', 'shuffle-now', 'play-on'] as const;
export type ReasonCode = (typeof REASON_CODES)[number];

/**
 * Why a step is worse than a line. If the line could start with that step, the step would be no mistake. So the line
 * has a first step that it rules out, and that is the reason. docs/command.md lists what each code means.
 */
export interface Reason {
  /** Under `fill=both` the argument fails, and all that is known is a better line. */
  readonly code: ReasonCode | 'unexplained';
  /** The steps to play instead, as far as the one that was ruled out. */
  readonly first: readonly Step[];
  /** The whole better line, which starts with `first`. */
  readonly better: readonly Step[];
  /** For `shuffle-now`: the chance of the better line's shuffle as it is, and with the wrong move played just before it. */
  readonly shuffleChances?: { readonly without: number; readonly with: number };
}

/**
 * `safe`: it rules nothing out. `good`: a line was found that is as good as the best, and `close`: within a trifle of it.
 * `costly`: it is shown to be worse. `unsure`: its search did not finish, and found nothing as good.
 */
type Standing = 'safe' | 'good' | 'close' | 'costly' | 'unsure';

/** A possible step, weighed against the best. */
export interface Option {
  readonly step: Step;
  readonly standing: Standing;
  /** The best play found that starts with the step. */
  readonly answer: Answer;
  /** There for each step that is not `safe` or `good`. */
  readonly reason?: Reason;
}

/** Shown to be worse than the best, or probably so. */
export const isWrong = ({ standing }: Option): boolean => standing === 'costly' || standing === 'unsure';

export interface Weighing {
  /** Weighing the steps can turn up a better line than was known. */
  readonly best: Answer;
  readonly options: readonly Option[];
}

/** What one step of a game did to the chance of winning. */
export interface Judgement {
  /** The step's index in its line. It leads from position `index` to position `index + 1`. */
  readonly index: number;
  /** The chance that the choice gave away, judged on what the player could see. 0 for a move as good as any. */
  readonly cost: number;
  /** For a shuffle, how much better (above 0) or worse its cards were than expected. 0 for a move. */
  readonly luck: number;
  /** The best line from the position before the step. Empty if the step was no mistake. */
  readonly better: readonly Step[];
  /** Every step there that was found to be as good as the best. Empty if the step was no mistake. */
  readonly accepted: readonly Step[];
}

export interface Mistake extends Judgement {
  readonly step: Step;
  readonly from: Evaluation;
  readonly to: Evaluation;
  /** Before it, the round could be won. */
  readonly losesWin: boolean;
  /** Without this the search after the step did not finish, and the loss only probably lies here. */
  readonly sure: boolean;
  readonly reason: Reason;
  /** Every possible step, for a second try. */
  readonly options: readonly Option[];
}

export const isMistake = (judgement: Judgement): judgement is Mistake => 'reason' in judgement;

/**
 * Why a round left a notably worse chance than the coach's ending. `cards`: the coach placed more. Otherwise the
 * coach placed no more, and it is `uneven` where the coach's runs are more level and that is known to matter, or else `runs`.
 */
export type Shortfall = 'cards' | 'uneven' | 'runs';

/** The play from the deal or a shuffle up to the next shuffle. */
export interface RoundReport {
  /** The indexes of its first and last position. */
  readonly first: number;
  readonly last: number;
  /** Otherwise it is still being played. */
  readonly ended: boolean;
  /** The cards in runs: those that the shuffle kept, those at its end, and those at the end of the coach's line. */
  readonly kept: number;
  readonly reached: number;
  readonly par: number;
  /** The coach's moves from its first position. */
  readonly coachLine: readonly Move[];
  /** The chance to win from its end, and from the end of the coach's line. */
  readonly chance: number;
  readonly coachChance: number;
  readonly shortfall: Shortfall | null;
  /** The search for the coach's line ran to its end. */
  readonly settled: boolean;
}

/** The one thing that cost most. Rounds count from 0. */
export interface Takeaway {
  readonly kind: Reason['code'] | 'level-rows';
  readonly round: number;
}

export interface Review {
  /** One for each position of the line, `null` until it has been worked out. */
  readonly evaluations: readonly (Evaluation | null)[];
  /** The mistakes and the shuffles found so far, in the order they were played. */
  readonly judgements: readonly Judgement[];
  readonly rounds: readonly RoundReport[];
  /** 0 to 100. It is `null` until the review is done, and stays so if no choice could have changed anything. */
  readonly accuracy: number | null;
  /** It is `null` until the review is done, and stays so if nothing cost much. */
  readonly takeaway: Takeaway | null;
  /** 0 to 1. */
  readonly progress: number;
}

export type Winnable = 'winnable' | 'winnable-without-shuffle';

export interface SolvedDeal {
  readonly deal: number;
  readonly line: readonly Step[];
}

export const PUZZLE_LEVELS = [1, 2, 3, 4] as const;
export type PuzzleLevel = (typeof PUZZLE_LEVELS)[number];

/** A board with no shuffle left that can be won. */
export interface MadePuzzle {
  readonly level: PuzzleLevel;
  readonly position: Position;
  readonly line: readonly Move[];
  /** The exact chance that uniformly random moves win it. */
  readonly randomChance: number;
}

/** Those of a review's mistakes that were made in this round. */
export const madeIn = ({ first, last }: RoundReport, mistakes: readonly Mistake[]): Mistake[] =>
  mistakes.filter(({ index }) => index >= first && index <= last);
