import { describe, expect, test } from 'vitest';
import {
  cardsHome,
  finishingLine,
  isWon,
  legalMoves,
  opensDeadGap,
  PUZZLE_LEVELS,
  playMove,
  shufflesLeft,
} from '../../src/rules/index.ts';
import { checking, finish, makePuzzle } from '../../src/solver/index.ts';
import { losingMovesAt } from '../support/puzzles.ts';
import { replay } from '../support/solver.ts';

// The figures here are worked out from the rules alone, apart from the generator's own grading.

const SEEDS = [1, 2, 3, 4, 5, 6];
const CHANCES = { 1: [0.3, 0.6], 2: [0.1, 0.3], 3: [0.02, 0.1], 4: [0, 0.02] };

function randomChanceOf(position, known = new Map()) {
  const key = String(position.cells);
  if (!known.has(key)) {
    const chances = legalMoves(position).map((move) => randomChanceOf(playMove(position, move), known));
    known.set(key, isWon(position) ? 1 : chances.reduce((sum, chance) => sum + chance / chances.length, 0));
  }
  return known.get(key);
}

/** Whether "extend a run if you can, and avoid dead gaps" can win, with luck in each tie. */
function thumbWins(position) {
  const moves = legalMoves(position);
  const extending = moves.filter((move) => cardsHome(playMove(position, move)) > cardsHome(position));
  const live = moves.filter((move) => !opensDeadGap(position, move));
  const chosen = [extending, live, moves].find(({ length }) => length > 0) ?? [];
  return isWon(position) || chosen.some((move) => thumbWins(playMove(position, move)));
}

const reasonFor = (position, move) => finish(checking(position, null, move)).reason;

describe.each(PUZZLE_LEVELS)('a puzzle of level %i', (level) => {
  const puzzles = SEEDS.map((seed) => makePuzzle(level, seed));

  test('has no shuffle left, a line that wins, and a decision at once', () => {
    for (const { position, line } of puzzles) {
      expect(shufflesLeft(position)).toBe(0);
      expect(isWon(replay(position, line).at(-1))).toBe(true);
      expect(finishingLine(position)).toBeFalsy();
      expect(losingMovesAt(position)).not.toEqual([]);
    }
  });

  test('is won by random moves as often as its level says', () => {
    for (const { position, randomChance } of puzzles) {
      expect(randomChance).toBeCloseTo(randomChanceOf(position), 10);
      expect(randomChance).toBeGreaterThan(CHANCES[level][0]);
      expect(randomChance).toBeLessThanOrEqual(CHANCES[level][1]);
    }
  });

  test('has a short reason against each losing move along its line', () => {
    for (const { position, line } of puzzles.slice(0, 2)) {
      for (const stop of replay(position, line)) {
        for (const move of losingMovesAt(stop))
          expect(reasonFor(stop, move).first.length).toBeLessThanOrEqual(level + 2);
      }
    }
  });

  test('follows from its seed alone', () => {
    expect(makePuzzle(level, SEEDS[0])).toEqual(puzzles[0]);
    expect(new Set(puzzles.map(({ position }) => String(position.cells))).size).toBe(SEEDS.length);
  });
});

test.each([2, 3, 4])('the rule of thumb fails on level %i', (level) => {
  expect(SEEDS.filter((seed) => thumbWins(makePuzzle(level, seed).position))).toEqual([]);
});
