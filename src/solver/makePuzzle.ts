import {
  DEFAULT_RULES,
  finishingLine,
  generator,
  type MadePuzzle,
  type Move,
  type Position,
  PUZZLE_LEVELS,
  type PuzzleLevel,
  ROWS,
  type Rules,
  reasonAgainst,
  SUITS,
  shapeOf,
} from '../rules/index.ts';
import { type Graded, gradeAll, losingMoves, shortestWay } from './grading.ts';
import { shuffledWith } from './shuffledWith.ts';
import { type Theme, trapOf } from './themes.ts';
import { finish, type Work } from './work.ts';

// Puzzles come from late shuffles. Any position that can follow one is a candidate, so a puzzle opens on a decision.

const RULES: Rules = { ...DEFAULT_RULES, shuffles: 1 };
/** A round with more positions than this is too tangled to make a clear puzzle. */
const MOST_POSITIONS = 1500;
/** Level runs are judged by how a round ends, so all its endings must be within a player's sight. */
const MOST_LEVEL_POSITIONS = 150;
const LONGEST_LESSON_REASON = 6;
/** No game reaches these rounds, so their numbers are none that a deal uses. */
const FIRST_ROUND = 3000;

type Range = readonly [least: number, most: number];

interface Recipe {
  /** Random moves win more often than the first, and at most as often as the second. */
  readonly randomChance: Range;
  /** The cards that the shuffle lays out. */
  readonly looseCards: Range;
  /** Those that the player makes, before the puzzle finishes itself. */
  readonly moves: Range;
  /** The fewest different cards that it would be wrong to move, somewhere along the line. */
  readonly traps: number;
  /** The most moves in the reason against any losing move along the line. */
  readonly longestReason: number;
}

const RECIPES: Record<PuzzleLevel, Recipe> = {
  1: { randomChance: [0.3, 0.6], looseCards: [8, 13], moves: [3, 7], traps: 1, longestReason: 3 },
  2: { randomChance: [0.1, 0.3], looseCards: [9, 15], moves: [5, 9], traps: 1, longestReason: 4 },
  3: { randomChance: [0.02, 0.1], looseCards: [11, 17], moves: [6, 12], traps: 2, longestReason: 5 },
  4: { randomChance: [0, 0.02], looseCards: [13, 19], moves: [8, 15], traps: 3, longestReason: 6 },
};

function lateShuffle([least, most]: Range, next: () => number, rules = RULES, emptyRows = 0) {
  const { fullRun } = shapeOf(rules);
  const runs: number[] = ROWS.map(() => fullRun);
  const firstEmpty = emptyRows && next() % (ROWS.length - emptyRows + 1);
  runs.fill(0, firstEmpty, firstEmpty + emptyRows);
  for (let loose = least + (next() % (most - least + 1)); loose > 0; loose--) {
    const row = next() % ROWS.length;
    runs[row] = Math.max(0, runs[row] - 1);
  }
  const unused = [...SUITS];
  const suits = ROWS.map(() => unused.splice(next() % unused.length, 1)[0]);
  return shuffledWith(runs, rules, next(), suits);
}

function isAsHardAs({ randomChance }: Graded, level: PuzzleLevel): boolean {
  const [least, most] = RECIPES[level].randomChance;
  return randomChance > least && randomChance <= most;
}

function isCandidate(graded: Graded, level: PuzzleLevel): boolean {
  const { moves } = RECIPES[level];
  return (
    isAsHardAs(graded, level) &&
    graded.movesToFinish >= moves[0] &&
    graded.movesToFinish <= moves[1] &&
    (level === 1 || !graded.ruleOfThumbWins) &&
    losingMoves(graded).length > 0
  );
}

/** A winning line, if it has enough ways to go wrong, and each has a reason that is short enough. */
function clearLine(start: Graded, { traps, longestReason }: Recipe): Move[] | undefined {
  const way = shortestWay(start);
  const stops = [start, ...way.map(({ after }) => after)];
  const line = [...way.map(({ move }) => move), ...(finishingLine(stops[way.length].position) ?? [])];
  const isClear = (stop: Graded, index: number) =>
    losingMoves(stop).every((move) => {
      const reason = reasonAgainst(stop.position, move, line.slice(index));
      return reason !== undefined && reason.first.length <= longestReason;
    });
  const played = stops.slice(0, -1);
  const trapCards = new Set(played.flatMap(losingMoves).map(({ card }) => card));
  return trapCards.size >= traps && played.every(isClear) ? line : undefined;
}

/** The same level and seed give the same puzzle on any device. */
export function* makingPuzzle(level: PuzzleLevel, seed: number): Work<MadePuzzle> {
  const recipe = RECIPES[level];
  const next = generator(seed, FIRST_ROUND + level);
  for (; ; yield) {
    const candidates = gradeAll(lateShuffle(recipe.looseCards, next), MOST_POSITIONS).filter((one) =>
      isCandidate(one, level),
    );
    for (const graded of candidates.sort((a, b) => a.movesToFinish - b.movesToFinish)) {
      const line = clearLine(graded, recipe);
      if (line) return { level, position: graded.position, line, randomChance: graded.randomChance };
    }
  }
}

export const makePuzzle = (level: PuzzleLevel, seed: number): MadePuzzle => finish(makingPuzzle(level, seed));

export interface ThemedPuzzle extends MadePuzzle {
  /** A tempting first move that loses. */
  readonly trap: Move;
}

/** Two 2s are still to be placed only when two whole suits are loose, which is too much to read on a full board. */
const SHORT_BOARD: Rules = { ...RULES, top: '7' };

/** A puzzle that needs the idea of a lesson. Without a level it is one of the two easiest. */
export function makeThemedPuzzle(theme: Exclude<Theme, 'level'>, seed: number, wanted?: PuzzleLevel): ThemedPuzzle {
  const next = generator(seed, FIRST_ROUND);
  const levels = wanted ? [wanted] : PUZZLE_LEVELS.slice(0, 2);
  const { looseCards } = RECIPES[wanted ?? 2];
  for (;;) {
    const start = theme === 'other-two' ? lateShuffle([0, 4], next, SHORT_BOARD, 2) : lateShuffle(looseCards, next);
    for (const graded of gradeAll(start, MOST_POSITIONS)) {
      const { position, randomChance } = graded;
      const level = levels.find((one) => isAsHardAs(graded, one));
      const trap = level && trapOf(graded, theme);
      const line = trap && clearLine(graded, { ...RECIPES[level], traps: 1, longestReason: LONGEST_LESSON_REASON });
      if (line) return { level, position, line, randomChance, trap };
    }
  }
}

/** A board with one shuffle left, where the most cards are not the best runs. */
export function makeLevelPuzzle(seed: number): { position: Position; trap: Move } {
  const next = generator(seed, FIRST_ROUND);
  for (;;) {
    const start = lateShuffle([14, 20], next, { ...RULES, shuffles: 2 });
    for (const graded of gradeAll(start, MOST_LEVEL_POSITIONS)) {
      const trap = trapOf(graded, 'level');
      if (trap) return { position: graded.position, trap };
    }
  }
}
