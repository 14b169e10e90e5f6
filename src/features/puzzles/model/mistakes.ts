import { hash } from '../../../game/index.ts';
import { PUZZLE_LOG_VERSION, type PuzzleLog } from '../../../puzzles/events.ts';
import { type Puzzle, puzzleKey, puzzleOf } from '../../../puzzles/puzzle.ts';
import {
  cardsHome,
  endOf,
  isMistake,
  type Mistake,
  movesToPayoff,
  type Position,
  type Review,
} from '../../../rules/index.ts';
import { type Attempt, decidedOf } from './attempt.ts';

// The player's own costly moves, brought back as puzzles.

const LONGEST_REASON = 4;
/** A beginner's game can have twenty, which would bury the ones that matter. */
const MOST_FROM_A_GAME = 3;
/** Mistakes this close together are nearly the same board. */
const NEARBY_STEPS = 2;
/** The days until a mistake comes back, by how often in a row it has been right. After that it is learned. */
const INTERVAL_DAYS = [1, 3, 7];

function makesAPuzzle({ sure, from, reason }: Mistake, position: Position): boolean {
  if (position.rules.fill) return false;
  // The reason against an early shuffle is the next card that could go home.
  const { length } = reason.code === 'play-on' ? movesToPayoff(position, reason.better) : reason.first;
  // Breaking up runs for a better shuffle rests on the table of chances, which no short reason explains.
  if (cardsHome(endOf(position, reason.better)) < cardsHome(position)) return false;
  return sure && (from.proven || from.settled) && length > 0 && length <= LONGEST_REASON;
}

export const mistakeId = (puzzle: Puzzle): string => `mistake-${hash(puzzleKey(puzzle)).toString(36)}`;

/** The logs that note a review's mistakes. They come out the same on every device, so they merge into one. */
export function mistakesFound(review: Review, positions: readonly Position[], at: number): PuzzleLog[] {
  return review.judgements
    .filter(isMistake)
    .filter((mistake) => makesAPuzzle(mistake, positions[mistake.index]))
    .sort((a, b) => b.cost - a.cost)
    .filter(({ index }, place, all) =>
      all.slice(0, place).every((other) => Math.abs(other.index - index) > NEARBY_STEPS),
    )
    .slice(0, MOST_FROM_A_GAME)
    .map(({ index, step, reason, cost }) => {
      const puzzle = puzzleOf(positions[index], reason.better, step);
      return { v: PUZZLE_LOG_VERSION, id: mistakeId(puzzle), events: [{ type: 'found', puzzle, cost, at }] };
    });
}

export interface QueuedMistake {
  readonly puzzle: Puzzle;
  /** It is 0 if it was not noted. */
  readonly cost: number;
  /** It is infinite once the mistake is learned. */
  readonly dueAt: number;
}

/** From the start of that day, so that a habit of playing each morning never comes an hour too soon. */
function daysAfter(time: number, days: number): number {
  const day = new Date(time);
  return new Date(day.getFullYear(), day.getMonth(), day.getDate() + days).getTime();
}

const isDropped = ({ events }: PuzzleLog) => events[events.length - 1].type === 'skipped';

/** A mistake goes with the last game that it was found in. */
const foundIn = ({ events }: PuzzleLog, dealTimes?: ReadonlySet<number>) =>
  events.filter((event) => event.type === 'found').findLast(({ at }) => dealTimes?.has(at) ?? true);

export const droppedMistakes = (logs: readonly PuzzleLog[], dealTimes?: ReadonlySet<number>): Puzzle[] =>
  logs.filter(isDropped).flatMap((log) => foundIn(log, dealTimes)?.puzzle ?? []);

/**
 * The mistakes that are kept, with the soonest due first. A new one is due at once. `dealTimes` are those of the
 * player's games, if they are known.
 */
export function mistakeQueue(
  logs: readonly PuzzleLog[],
  attempts: readonly Attempt[],
  dealTimes?: ReadonlySet<number>,
): QueuedMistake[] {
  const progress = new Map<string, { rightInARow: number; dueAt: number }>();
  for (const { puzzle, firstTry, lastAt } of decidedOf(attempts.filter(({ source }) => source === 'mistake'))) {
    const before = progress.get(puzzleKey(puzzle)) ?? { rightInARow: 0, dueAt: 0 };
    // Two devices may each have posed it on one day, and the second answer then proves no memory.
    if (firstTry.isRight && firstTry.at < before.dueAt) continue;
    const rightInARow = firstTry.isRight ? before.rightInARow + 1 : 0;
    const days = INTERVAL_DAYS[rightInARow];
    // The break begins when the answer was last seen, which may be a day after the miss.
    const dueAt = days ? daysAfter(lastAt, days) : Number.POSITIVE_INFINITY;
    progress.set(puzzleKey(puzzle), { rightInARow, dueAt });
  }
  return logs
    .filter((log) => !isDropped(log))
    .flatMap((log) => foundIn(log, dealTimes) ?? [])
    .sort((a, b) => b.at - a.at || (puzzleKey(a.puzzle) < puzzleKey(b.puzzle) ? -1 : 1))
    .map(({ puzzle, cost = 0 }) => ({ puzzle, cost, dueAt: progress.get(puzzleKey(puzzle))?.dueAt ?? 0 }))
    .sort((a, b) => Number(a.dueAt > b.dueAt) - Number(a.dueAt < b.dueAt));
}

/** The costliest first. */
export const dueOf = (queue: readonly QueuedMistake[], now: number): QueuedMistake[] =>
  queue.filter(({ dueAt }) => dueAt <= now).sort((a, b) => b.cost - a.cost);

/** A missed try shows its answer, so it can be taken up on that day only. After that the mistake is posed anew. */
export function canTakeUp({ puzzle, firstTry, lastAt }: Attempt, queue: readonly QueuedMistake[], now: number) {
  const queued = queue.find((one) => puzzleKey(one.puzzle) === puzzleKey(puzzle));
  if (!queued) return false;
  return firstTry ? now < daysAfter(lastAt, 1) : queued.dueAt <= now;
}
