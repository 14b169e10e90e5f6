import {
  type Answer,
  endOf,
  isWon,
  type Mistake,
  type Move,
  type Position,
  type PuzzleLevel,
  type Rules,
  type Setup,
  type Step,
  sameSetup,
  sameStep,
  type Winnable,
  winningAnswer,
} from '../rules/index.ts';
import { randomDeal } from './dealing.ts';
import { createDeepening, isUnsure } from './deepening.ts';
import { type Asking, type Attention, createSearchQueue, type Priority } from './searchQueue.ts';
import { DEEPEST, type Solver } from './solver.ts';

export type Evaluator = ReturnType<typeof createEvaluator>;

/**
 * The one way to the solver. `searchQueue.ts` decides when each search runs, and `deepening.ts` follows a position for
 * hints, the meter and the analysis. Nothing else here reads what those have found, so a review or a puzzle says the
 * same whatever was asked before. Aborting a signal ends the work.
 */
export function createEvaluator(solver: Solver, attention: Attention) {
  const ask = createSearchQueue(solver, attention);
  const awaited = (signal: AbortSignal): Asking => ({ priority: 'awaited', signal });
  /** Its line knows the cards of every shuffle, so it is kept away from the hints. */
  let solved: { readonly setup: Setup; readonly line: readonly Step[] } | undefined;

  return {
    ...createDeepening(ask),

    /** How one step compares with the best play, which is searched for unless it is known. */
    check: (position: Position, known: Answer | null, step: Step, signal: AbortSignal) =>
      ask('check', [position, known, step], awaited(signal)),

    /** The best play from a puzzle's start. Its own moves have the short reason, so they stay unless they are beaten. */
    async improve(start: Position, moves: readonly Move[], mustWin: boolean, signal: AbortSignal): Promise<Answer> {
      const end = endOf(start, moves);
      if (isWon(end)) return winningAnswer(moves);
      const rest = moves.length > 0 ? await ask('advise', [end, null, 0], awaited(signal)) : null;
      const known: Answer | null = rest && {
        ...rest,
        line: [...moves, ...rest.line],
        verdict: 'unknown',
        settled: false,
      };
      const answer = await ask('advise', [start, known, 0], awaited(signal));
      return mustWin && answer.verdict === 'unknown' ? ask('advise', [start, answer, 1], awaited(signal)) : answer;
    },

    /** The steps that were possible in place of a mistake, after a longer search of those that its review left unsure. */
    async weighUnsure(start: Position, { options, better }: Mistake, signal: AbortSignal) {
      const best = options.find(({ step }) => sameStep(step, better[0]))?.answer;
      if (!best || !options.some(isUnsure)) return options;
      return (await ask('weigh', [start, { best, options }, DEEPEST], awaited(signal))).options;
    },

    review: (positions: readonly Position[], steps: readonly Step[], asking: Asking) =>
      ask('review', [positions, steps], asking),

    makePuzzle: (level: PuzzleLevel, seed: number, priority: Priority) =>
      ask('makePuzzle', [level, seed], { priority }),

    /** A winning line with the deal's real shuffles, if one is found. */
    async solveDeal(setup: Setup, signal: AbortSignal): Promise<readonly Step[] | null> {
      if (solved && sameSetup(solved.setup, setup)) return solved.line;
      const line = await ask('solveDeal', [setup], awaited(signal));
      if (line) solved = { setup, line };
      return line;
    },

    /** The number of a deal that has been shown to be winnable, if one is found. */
    async findWinnableDeal(rules: Rules, kind: Winnable, signal: AbortSignal): Promise<number | null> {
      const found = await ask('findWinnableDeal', [randomDeal(), rules, kind], awaited(signal));
      if (found) solved = { setup: { deal: found.deal, rules }, line: found.line };
      return found?.deal ?? null;
    },
  };
}
