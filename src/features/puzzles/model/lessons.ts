import { type Puzzle, puzzleKey } from '../../../puzzles/puzzle.ts';
import { DEFAULT_RULES, type Rules } from '../../../rules/index.ts';
import type { Attempt } from './attempt.ts';

// Each lesson has one idea, and its puzzles come easiest first. A test checks every one of them with the solver.

export const LESSON_NAMES = ['leave', 'leader', 'two', 'revive', 'shuffle'] as const;
export type LessonName = (typeof LESSON_NAMES)[number];

const LAST_ROUND: Rules = { ...DEFAULT_RULES, shuffles: 0 };
/** Two 2s are still to be placed only when two whole suits are loose, which is too much to read on a full board. */
const SHORT_BOARD: Rules = { ...LAST_ROUND, top: '7' };
const ONE_SHUFFLE: Rules = { ...DEFAULT_RULES, shuffles: 1 };

const under = (rules: Rules, ...boards: string[][]): Puzzle[] => boards.map((board) => ({ rules, board }));

export const LESSONS: Record<LessonName, readonly Puzzle[]> = {
  leave: under(
    LAST_ROUND,
    [
      '2S 3S 4S 5S 6S 7S 8S 9S 10S JS KD QH KH',
      '2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD JH --',
      '2H 3H 4H 5H 6H 7H 8H 9H 10H -- KS -- QS',
      '2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC KC --',
    ],
    [
      '2S 3S 4S 5S 6S 7S 8S 9S 10S QD KD QH KH',
      '2D 3D 4D 5D 6D 7D 8D 9D 10D JD -- JH QS',
      '2H 3H 4H 5H 6H 7H 8H 9H 10H -- KS JS --',
      '2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC KC --',
    ],
    [
      '2C 3C 4C 5C 6C 7C 8C 9C 10C JC -- QC KD',
      '2D 3D 4D 5D 6D 7D 8D 9D 10D -- QS JD KC',
      '2S 3S 4S 5S 6S 7S 8S 9S 10S JS QD -- KS',
      '2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH --',
    ],
  ),
  leader: under(
    LAST_ROUND,
    [
      '2C 3C 4C 5C 6C 7C 8C 9C 10C QC -- JC --',
      '2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH --',
      '2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD KD --',
      '2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS KC',
    ],
    [
      '2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH QS',
      '2S 3S 4S 5S 6S 7S 8S -- KS 10S 9S -- --',
      '2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC KC --',
      '2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD KD JS',
    ],
    [
      '2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS --',
      '2D 3D 4D 5D 6D 7D 8D 9D 10D JD JC QC KC',
      '2C 3C 4C 5C 6C 7C 8C 9C KH QD -- 10C --',
      '2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH -- KD',
    ],
  ),
  two: under(
    SHORT_BOARD,
    ['-- 3D 6D 3S 4D 5D 2D', '2H 3H 4H 5H 6H 7H 4S', '-- 2S 7D 5S 6S 7S --', '2C 3C 4C 5C 6C 7C --'],
    ['2S 3S 4S 5S 6S 7S --', '-- -- 5C 3D 2D 7C 5D', '-- 6C 2C 3C 4C 6D 7D', '2H 3H 4H 5H 6H 7H 4D'],
    ['-- 3S 5S 2S 2H 6H 7H', '-- -- 6S 7S 4H 5H 4S', '2C 3C 4C 5C 6C 7C 3H', '2D 3D 4D 5D 6D 7D --'],
  ),
  revive: under(
    LAST_ROUND,
    [
      '2S 3S 4S 5S 6S 7S 8S 9S 10S JS -- KC --',
      '2C 3C 4C 5C 6C 7C 8C KD QC 10C KS -- 9C',
      '2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH JC',
      '2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD QS --',
    ],
    [
      '2D 3D 4D 5D 6D 7D 8D 9D KH -- KD QH --',
      '2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC KC --',
      '2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS 10D',
      '2H 3H 4H 5H 6H 7H 8H 9H 10H JH -- QD JD',
    ],
    [
      '2C 3C 4C 5C 6C 7C 8C 9C 10C JC -- 9H 10H',
      '2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS KH',
      '2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD KD QH',
      '2H 3H 4H 5H -- JH -- 8H KC -- QC 6H 7H',
    ],
  ),
  shuffle: under(
    ONE_SHUFFLE,
    [
      '2S 3S 4S 5S 6S 7S 8S -- KD JS KH JD 9C',
      '2C 3C 4C 5C 6C 7C 8C -- QD JC QH 10S JH',
      '2H 3H 4H 5H 6H 7H 8H 9H -- 9S QC 10H KC',
      '2D 3D 4D 5D 6D 7D 8D 9D 10D -- QS KS 10C',
    ],
    [
      '2D 3D 4D 5D 6D 7D 8D 9D 10D -- JH KD QH',
      '2S 3S 4S 5S 6S -- KC 9S QS QD QC JD KS',
      '2C 3C 4C 5C 6C 7C 8C 9C 10C JC -- 10S JS',
      '2H 3H 4H 5H 6H 7H 8H 9H 10H -- 7S KH 8S',
    ],
    [
      '2H 3H 4H 5H 6H 7H 8H 9H -- 10S QS KS JH',
      '2D 3D 4D 5D 6D 7D 8D 9D 10D JD -- 10C QD',
      '2C 3C 4C 5C 6C 7C 8C 9C -- JS KH 9S KC',
      '2S 3S 4S 5S 6S 7S 8S -- JC KD QC 10H QH',
    ],
  ),
};

/** Which of a lesson's puzzles have ever been solved. */
export function solvedIn(name: LessonName, attempts: readonly Attempt[]): boolean[] {
  const solved = attempts.filter(({ source, isSolved }) => isSolved && (source === 'lesson' || source === 'link'));
  const keys = new Set(solved.map(({ puzzle }) => puzzleKey(puzzle)));
  return LESSONS[name].map((puzzle) => keys.has(puzzleKey(puzzle)));
}

/** Where to take a lesson up: at the puzzle that was left open, or else at the first that is unsolved. */
export function placeIn(name: LessonName, attempts: readonly Attempt[]): number {
  const open = attempts.filter(({ source, isOpen }) => isOpen && source === 'lesson');
  const keys = new Set(open.map(({ puzzle }) => puzzleKey(puzzle)));
  const left = LESSONS[name].findIndex((puzzle) => keys.has(puzzleKey(puzzle)));
  return left >= 0 ? left : Math.max(0, solvedIn(name, attempts).indexOf(false));
}
