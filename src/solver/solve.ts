import { type Answer, type Position, playMove, shufflesLeft } from '../rules/index.ts';
import { chanceAfterShuffle, scoresFor } from './chances.ts';
import { movesOf, type Round, type RoundOptions, searchingRound, searchRound } from './round.ts';
import { MAX_POSITIONS } from './tree.ts';
import { finish, type Work } from './work.ts';

/** A search stops at whichever comes first. Given one, the other is unlimited, as far as memory allows. */
export interface Effort {
  readonly ms?: number;
  readonly positions?: number;
}

/** Counting positions gives the same hint on every device. The time is a cap for slow ones. */
export const HINT_EFFORT = { positions: 400_000, ms: 3000 } as const satisfies Effort;

function optionsFor(position: Position, effort: Effort): RoundOptions {
  const { ms = Number.POSITIVE_INFINITY, positions = MAX_POSITIONS } = effort;
  return {
    deadline: performance.now() + ms,
    positions: Math.min(positions, MAX_POSITIONS),
    scores: scoresFor(position),
    wanted: shufflesLeft(position) > 0 ? 'best' : 'any',
  };
}

export const bestRound = (position: Position, effort: Effort, thorough = false): Round =>
  searchRound(position, { ...optionsFor(position, effort), thorough });

export function answerFrom(position: Position, { verdict, endings }: Round): Answer {
  const moves = movesOf(position, endings.bestFirst()[0]);
  if (verdict === 'win') return { verdict, line: moves, chance: 1 };
  const line = shufflesLeft(position) > 0 ? [...moves, 'shuffle' as const] : moves;
  return { verdict, line, chance: chanceAfterShuffle(moves.reduce(playMove, position)) };
}

/** The coach's line for the rest of the round: a win if it finds one, or else the best position to shuffle. */
export function* solving(position: Position, effort: Effort = {}): Work<Answer> {
  const isGiven = effort.ms !== undefined || effort.positions !== undefined;
  return answerFrom(position, yield* searchingRound(position, optionsFor(position, isGiven ? effort : HINT_EFFORT)));
}

export const solve = (position: Position, effort?: Effort): Answer => finish(solving(position, effort));
