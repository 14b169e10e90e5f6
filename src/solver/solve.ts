import { type Answer, endOf, type Position, shuffleRefusal, shufflesLeft } from '../rules/index.ts';
import { shufflingNow } from './answers.ts';
import { scoresFor } from './chances.ts';
import { movesOf, searchingRound } from './round.ts';
import type { Round, RoundOptions } from './roundTypes.ts';
import { MAX_POSITIONS } from './tree.ts';
import { finish, type Work } from './work.ts';

/** A search stops at whichever comes first. Given one, the other is unlimited, as far as memory allows. */
export interface Effort {
  readonly ms?: number;
  readonly positions?: number;
}

/** Counting positions gives the same hint on every device. The time is a cap for slow ones. */
export const HINT_EFFORT = { positions: 400_000, ms: 3000 } as const satisfies Effort;

/** Free 2s make a round far larger. A slow device gives its first answer in time, and searches on from there. */
export const HINT_EFFORT_WITH_FREE_TWOS = { positions: 800_000, ms: 1440 } as const satisfies Effort;

export const hintEffort = ({ rules, rowSuits }: Position): Required<Effort> =>
  rules.twos === 'free' && !rowSuits ? HINT_EFFORT_WITH_FREE_TWOS : HINT_EFFORT;

/** A search of any position, with an effort that its maker chose. */
export type Assess = (position: Position) => Work<Answer>;

export function roundOf(position: Position, effort: Effort, options?: Partial<RoundOptions>): Work<Round> {
  const { ms = Number.POSITIVE_INFINITY, positions = MAX_POSITIONS } = effort;
  return searchingRound(position, {
    deadline: performance.now() + ms,
    positions,
    scores: scoresFor(position),
    wanted: shufflesLeft(position) > 0 ? 'best' : 'any',
    ...options,
  });
}

export function answerFrom(position: Position, { verdict, endings, settled }: Round): Answer {
  const moves = movesOf(position, endings.bestFirst()[0]);
  if (verdict === 'win') return { verdict, line: moves, chance: 1, worth: 1, settled };
  const end = endOf(position, moves);
  if (shuffleRefusal(end)) return { verdict, line: moves, chance: 0, worth: 0, settled: verdict === 'no-win' };
  return { ...shufflingNow(end), verdict, line: [...moves, 'shuffle'], settled };
}

/** The coach's line for the rest of the round: a win if it finds one, or else the best position to shuffle. */
export function* solving(position: Position, effort: Effort = {}): Work<Answer> {
  const isGiven = effort.ms !== undefined || effort.positions !== undefined;
  return answerFrom(position, yield* roundOf(position, isGiven ? effort : hintEffort(position)));
}

export const solve = (position: Position, effort?: Effort): Answer => finish(solving(position, effort));
