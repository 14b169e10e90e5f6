import { type Puzzle, puzzleStart, stepsNamed } from '../../../puzzles/puzzle.ts';
import { endOf, legalMoves, type Move, movesIn, type Position } from '../../../rules/index.ts';
import { LAST_ROUND, type LessonName, ONE_SHUFFLE, SHORT_BOARD } from './lessons.ts';

interface Example extends Puzzle {
  /** The tempting move, and what it leads to. */
  readonly trap: string;
  /** The right moves, grouped by the sentence that tells of them. */
  readonly way: readonly string[];
}

const EXAMPLES: Record<LessonName, Example> = {
  leave: {
    rules: LAST_ROUND,
    board: [
      '2S 3S 4S 5S 6S 7S 8S 9S 10S -- QC JS --',
      '2C 3C 4C 5C 6C 7C 8C 9C 10C JC QS KS --',
      '2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD KD --',
      '2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH KC',
    ],
    trap: 'JS',
    way: ['QS', 'JS', 'QC QS KS KC'],
  },
  leader: {
    rules: LAST_ROUND,
    board: [
      '2H 3H 4H 5H 6H 7H 8H 9H 10H QH -- JH --',
      '2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KH KS',
      '2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD KD --',
      '2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC KC --',
    ],
    trap: 'KH',
    way: ['QH', 'JH QH', 'KH', 'KS'],
  },
  two: {
    rules: SHORT_BOARD,
    board: ['2H 3H 4H 5H 6H 7H --', '-- 3D 6D -- 4D 6S 7S', '-- 2S 3S 4S 5D 5S 7D', '2C 3C 4C 5C 6C 7C 2D'],
    trap: '2S/2',
    way: ['2S/3', '3S 4S 5S', '6D 2D/2 4D 5D 6D 6S 7D 7S'],
  },
  revive: {
    rules: LAST_ROUND,
    board: [
      '2D 3D 4D 5D 6D 7D 8D 9D 10D KS -- QS --',
      '2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC KC KD',
      '2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH --',
      '2S 3S 4S 5S 6S 7S 8S 9S 10S JS -- JD QD',
    ],
    trap: 'QS',
    way: ['KS', 'JD QD', 'QS KD KS'],
  },
  plan: {
    rules: LAST_ROUND,
    board: [
      '2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH -- --',
      '2S 3S 4S 5S 6S 7S 8S 9S 10S JS -- QD KD',
      '2D 3D 4D 5D 6D 7D 8D 9D 10D KC KS QS JD',
      '2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC KH --',
    ],
    trap: 'QS',
    way: ['KH', 'KC JD', 'KS', 'QS QD KS KD'],
  },
  level: {
    rules: ONE_SHUFFLE,
    board: [
      '2D 3D 4D 5D 6D 7D 8D 9D 10D JD -- QH QC',
      '2H 3H 4H 5H 6H 7H 8H 9H 10H JH KH 10C KD',
      '2C 3C 4C 5C 6C 7C 8C 9C JC -- KS -- QS',
      '2S 3S 4S 5S 6S 7S 8S 9S 10S JS KC QD --',
    ],
    trap: 'QD QC KH QH KD JC 10C KH',
    way: ['KD', 'JC 10C JC', 'QD'],
  },
};

/** A worked example. Each stage is the moves from the start: none, then the trap, then more and more of the right way. */
export function exampleOf(name: LessonName): { start: Position; stages: Move[][] } {
  const { trap, way, ...puzzle } = EXAMPLES[name];
  const start = puzzleStart(puzzle);
  const lines = ['', trap, ...way.map((_, index) => way.slice(0, index + 1).join(' '))];
  const stages = lines.map((line) => movesIn(stepsNamed(start, line.split(' '))));
  // Any moves will do to show the trap getting stuck.
  const nextAfterTrap = () => legalMoves(endOf(start, stages[1]))[0];
  for (let move = nextAfterTrap(); move; move = nextAfterTrap()) stages[1].push(move);
  return { start, stages };
}
