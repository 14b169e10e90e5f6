import type { Answer, Position } from '../rules/index.ts';
import type { RoundOptions } from './roundTypes.ts';
import { answerFrom, HINT_EFFORT_WITH_FREE_TWOS, roundOf } from './solve.ts';
import type { Work } from './work.ts';

/** The most positions for a search, and how many such searches it must leave room for. */
const EFFORTS = {
  glance: { most: 25_000, reserve: 60 },
  option: { most: 150_000, reserve: 20 },
  usual: { most: 300_000, reserve: 15 },
  /** A win that a hint would have shown at the start of a round must not be missed. */
  start: { most: HINT_EFFORT_WITH_FREE_TWOS.positions, reserve: 3 },
  /** Before a move is blamed on a search that did not finish. */
  second: { most: 1_200_000, reserve: 4 },
};

/** Searches for one review, sharing out a fixed effort so that a line of any length is done in bounded time. */
export class Analyst {
  private positionsLeft: number;
  private stepsLeft: number;

  constructor(positions: number, steps: number) {
    this.positionsLeft = positions;
    this.stepsLeft = steps;
  }

  stepsDone(count: number): void {
    this.stepsLeft -= count;
  }

  *assess(position: Position, effort: keyof typeof EFFORTS, options?: Partial<RoundOptions>): Work<Answer> {
    const { most, reserve } = EFFORTS[effort];
    // About one step in twenty needs a long search.
    const positions = Math.min(most, this.positionsLeft / (reserve + this.stepsLeft / 20));
    const round = yield* roundOf(position, { positions }, { thorough: true, ...options });
    this.positionsLeft -= round.positions;
    return answerFrom(position, round);
  }
}
