import {
  type Answer,
  legalMoves,
  type Move,
  type Position,
  playMove,
  type Step,
  sameStep,
  shuffleRefusal,
} from '../rules/index.ts';
import { chanceAfterShuffle } from './chances.ts';
import { answerFrom, bestRound } from './solve.ts';

export interface Finding extends Answer {
  /** No line does better. Without this, `chance` is only the least that the position offers. */
  readonly settled: boolean;
}

/** Chances closer than this count as equal, as the table cannot tell them apart. */
export const TOLERANCE = 0.01;

const POSITIONS_IN_ALL = 9_000_000;
const MOST_PER_SEARCH = 300_000;

/** Searches for one review, sharing out a fixed effort so that a line of any length is done in bounded time. */
export class Analyst {
  private positionsLeft = POSITIONS_IN_ALL;
  private stepsLeft: number;

  constructor(steps: number) {
    this.stepsLeft = steps;
  }

  stepDone(): void {
    this.stepsLeft--;
  }

  assess(position: Position): Finding {
    // About one step in ten needs a search, and each search leaves enough for twenty more.
    const positions = Math.min(MOST_PER_SEARCH, this.positionsLeft / (20 + this.stepsLeft / 10));
    const round = bestRound(position, { positions }, true);
    this.positionsLeft -= round.positions;
    return { ...answerFrom(position, round), settled: round.settled };
  }

  /** Every step but the one played that cannot be shown to be worse than the best. */
  equallyGood(position: Position, best: Finding, played: Step): Step[] {
    const steps: Step[] = [...legalMoves(position), ...(shuffleRefusal(position) ? [] : ['shuffle' as const])];
    return steps.filter((step) => {
      if (sameStep(step, played)) return false;
      if (sameStep(step, best.line[0])) return true;
      if (step === 'shuffle') return chanceAfterShuffle(position) > best.chance - TOLERANCE;
      const after = playMove(position, step);
      const { chance, settled } = winCarriedOver(best, step, after) ?? this.assess(after);
      return !settled || chance > best.chance - TOLERANCE;
    });
  }
}

/** A move that a winning line would play later can often come first, which proves a win without a search. */
export function winCarriedOver(before: Finding, move: Move, after: Position): Finding | undefined {
  const index = before.verdict === 'win' ? before.line.findIndex((step) => sameStep(step, move)) : -1;
  if (index < 0) return undefined;
  // The moves after it meet the same board either way, so only those that it overtakes need checking.
  let position = after;
  for (const step of before.line.slice(0, index)) {
    if (step === 'shuffle' || step.card === move.card) return undefined;
    if (!legalMoves(position).some((legal) => sameStep(legal, step))) return undefined;
    position = playMove(position, step);
  }
  return { ...before, line: before.line.filter((_, place) => place !== index) };
}
