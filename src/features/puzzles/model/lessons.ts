import { type Puzzle, puzzleKey } from '../../../puzzles/puzzle.ts';
import { DEFAULT_RULES, type Rules } from '../../../rules/index.ts';
import type { Attempt } from './attempt.ts';

// Each lesson has one idea, and its puzzles come easiest first. They were made by solver/makePuzzle.ts, and a test
// proves that each needs its idea.

export const LESSON_NAMES = ['leave', 'leader', 'two', 'revive', 'plan', 'level'] as const;
export type LessonName = (typeof LESSON_NAMES)[number];

export const LAST_ROUND: Rules = { ...DEFAULT_RULES, shuffles: 0 };
/** Two 2s are still to be placed only when two whole suits are loose, which is too much to read on a full board. */
export const SHORT_BOARD: Rules = { ...LAST_ROUND, top: '7' };
export const ONE_SHUFFLE: Rules = { ...DEFAULT_RULES, shuffles: 1 };

const under = (rules: Rules, ...boards: string[][]): Puzzle[] => boards.map((board) => ({ rules, board }));

export const LESSONS: Record<LessonName, readonly Puzzle[]> = {
  leave: under(
    LAST_ROUND,
    [
      '2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD KD --',
      '2H 3H 4H 5H 6H 7H 8H 9H 10H JH -- KC --',
      '2S 3S 4S 5S 6S 7S 8S 9S 10S JS QH -- KS',
      '2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC KH QS',
    ],
    [
      '2C 3C 4C 5C 6C 7C 8C 9C 10C QD KD QC KC',
      '2D 3D 4D 5D 6D 7D 8D 9D 10D -- JC JD --',
      '2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS --',
      '2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH --',
    ],
    [
      '2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD JC --',
      '2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS KC',
      '2H 3H 4H 5H 6H 7H 8H 9H 10H JH QC -- KH',
      '2C 3C 4C 5C 6C 7C 8C 9C 10C -- QH -- KD',
    ],
  ),
  leader: under(
    LAST_ROUND,
    [
      '2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS JH --',
      '2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC KH 10H',
      '2H 3H 4H 5H 6H 7H 8H 9H QH -- KS -- KC',
      '2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD KD --',
    ],
    [
      '2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC QS QD',
      '2D 3D 4D 5D 6D 7D 8D 9D 10D JD 9S -- 10S',
      '2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH --',
      '2S 3S 4S 5S 6S 7S 8S -- KD JS KS -- KC',
    ],
    [
      '2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KH --',
      '2H 3H 4H 5H 6H 7H 8H 9H 10H JH JD QD KS',
      '2D 3D 4D 5D 6D 7D 8D 9D QH -- -- 10D --',
      '2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC KC KD',
    ],
  ),
  two: under(
    SHORT_BOARD,
    ['2D 3D 4D 5D 6D 7D --', '2S 3S 4S 5S 6S 7S --', '-- 3C 2C 2H 4C 5H 7H', '-- 7C 4H 5C 6H 3H 6C'],
    ['2S 3S 4S 5S 6S 7S --', '2H 3H 4H 5H 6H 7H --', '-- 4D 2C 5C 4C 6D 7C', '-- 5D 2D 3D 3C 7D 6C'],
    ['2D 3D 4D 5D 6D 7D 5C', '-- 4C 7H 2H 3H 4H 2C', '-- -- 5H 6H 3C 6C 7C', '2S 3S 4S 5S 6S 7S --'],
  ),
  revive: under(
    LAST_ROUND,
    [
      '2D 3D 4D 5D 6D 7D 8D 9D 10D JD -- KH JH',
      '2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS --',
      '2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC KC QH',
      '2H 3H 4H 5H 6H 7H 8H 9H 10H KD -- QD --',
    ],
    [
      '2D 3D 4D 5D 6D 7D 8D 9D 10D JD -- QH KH',
      '2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC KC --',
      '2H 3H 4H 5H 6H 7H 8H 9H KD -- KS QD --',
      '2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS 10H JH',
    ],
    [
      '2H 3H 4H 5H 6H 7H 8H 9H 10H JH -- 9C 10C',
      '2C 3C 4C 5C 6C 7C 8C KH -- KD QC KC JC',
      '2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD QH --',
      '2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS --',
    ],
  ),
  plan: under(
    LAST_ROUND,
    [
      '2H 3H 4H 5H 6H 7H 8H 9H 10H JH -- KS --',
      '2D 3D 4D 5D 6D 7D 8D 9D 10D -- -- JD QD',
      '2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS QC KC',
      '2C 3C 4C 5C 6C 7C 8C 9C 10C JC KH QH KD',
    ],
    [
      '2H 3H 4H 5H 6H 7H 8H 9H QS KC QC KS --',
      '2C 3C 4C 5C 6C 7C 8C 9C 10C JC -- QH KH',
      '2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD KD --',
      '2S 3S 4S 5S 6S 7S 8S 9S 10S JS -- 10H JH',
    ],
    [
      '2H 3H 4H 5H 6H 7H 8H 9H 10H JH -- QS KC',
      '2C 3C 4C 5C 6C 7C 8C 9C 10C JC -- QH QC',
      '2D 3D 4D 5D 6D 7D 8D 9D 10D JD KS -- KH',
      '2S 3S 4S 5S 6S 7S 8S 9S 10S JS -- KD QD',
    ],
  ),
  level: under(
    ONE_SHUFFLE,
    [
      '2S 3S 4S 5S 6S 7S 8S 9S 10S JS KH -- --',
      '2D 3D 4D 5D 6D 7D 8D 9D 10D -- KC JC KS',
      '2C 3C 4C 5C 6C 7C 8C 9C 10C QD QH KD QC',
      '2H 3H 4H 5H 6H 7H 8H 9H 10H JH JD -- QS',
    ],
    [
      '2S 3S 4S 5S 6S 7S 8S 9S 10S -- KH -- QC',
      '2H 3H 4H 5H 6H 7H 8H 9H QS 10H KS JH QH',
      '2C 3C 4C 5C 6C 7C 8C 9C 10C JC KD -- QD',
      '2D 3D 4D 5D 6D 7D 8D 9D 10D JD JS -- KC',
    ],
    [
      '2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KC QC',
      '2D 3D 4D 5D 6D 7D 8D 9D -- KD KS 10D --',
      '2C 3C 4C 5C 6C 7C 8C 9C 10C JC QD 9S JS',
      '2S 3S 4S 5S 6S 7S 8S JD -- -- KH 10S QS',
    ],
  ),
};

/** Which of a lesson's puzzles have ever been solved. */
export function solvedIn(name: LessonName, attempts: readonly Attempt[]): boolean[] {
  const solved = attempts.filter(({ source, isSolved }) => isSolved && (source === 'lesson' || source === 'link'));
  const keys = new Set(solved.map(({ puzzle }) => puzzleKey(puzzle)));
  return LESSONS[name].map((puzzle) => keys.has(puzzleKey(puzzle)));
}

/** The worked example comes before a lesson's first puzzle. */
export const EXAMPLE_PLACE = -1;

/**
 * Where to take a lesson up: at the example if it is new, at the puzzle that was left open, or else at the first that is
 * unsolved. A finished lesson stays at its end.
 */
export function placeIn(name: LessonName, attempts: readonly Attempt[]): number {
  const keys = LESSONS[name].map(puzzleKey);
  const own = attempts.filter(({ source, puzzle }) => source === 'lesson' && keys.includes(puzzleKey(puzzle)));
  if (own.length === 0) return EXAMPLE_PLACE;
  const open = own.find(({ isOpen }) => isOpen);
  return open ? keys.indexOf(puzzleKey(open.puzzle)) : [...solvedIn(name, attempts), false].indexOf(false);
}
