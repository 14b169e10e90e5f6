import { describe, expect, test } from 'vitest';
import { goalOf } from '../../src/features/puzzles/model/goal.ts';
import { LESSON_NAMES, LESSONS } from '../../src/features/puzzles/model/lessons.ts';
import { puzzleKey, puzzleStart } from '../../src/puzzles/index.ts';
import {
  cardsHome,
  columnOf,
  endOf,
  finishingLine,
  gapNeed,
  isWon,
  legalMoves,
  movesIn,
  opensDeadGap,
  PUZZLE_LEVELS,
  playMove,
  rankOf,
  shufflesLeft,
} from '../../src/rules/index.ts';
import { checking, finish, makePuzzle, solve } from '../../src/solver/index.ts';
import { keepsWin, losingMovesAt } from '../support/puzzles.ts';
import { exhaust, replay } from '../support/solver.ts';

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

describe('the lessons', () => {
  const startsOf = (name) => LESSONS[name].map(puzzleStart);

  test('share no position', () => {
    const keys = LESSON_NAMES.flatMap((name) => LESSONS[name].map(puzzleKey));
    expect(new Set(keys).size).toBe(15);
  });

  test.each(['leave', 'leader', 'two', 'revive'])('“%s” can be won, and not by extending runs alone', (name) => {
    for (const position of startsOf(name)) {
      expect([solve(position).verdict, exhaust(position).wins]).toEqual(['win', true]);
      expect(finishingLine(position)).toBeFalsy();
    }
  });

  test.each([
    ['leave', 'needed-here'],
    ['leader', 'leader-first'],
    ['two', 'other-two'],
  ])('in “%s” a first move loses, and only for the reason %s', (name, code) => {
    for (const position of startsOf(name)) {
      const codes = losingMovesAt(position).map((move) => reasonFor(position, move).code);
      expect([...new Set(codes)]).toEqual([code]);
    }
  });

  test('in “revive” no win is left unless a King moves away from a dead gap, short of going home', () => {
    const revives = (position, move) => {
      const behind = position.cells.indexOf(move.card) + 1;
      const isDead = columnOf(behind) > 0 && position.cells[behind] === position.cells[move.to];
      return rankOf(move.card) === 13 && isDead && gapNeed(position, behind).kind === 'after-top';
    };
    const winsWithout = (position) =>
      isWon(position) ||
      legalMoves(position).some(
        (move) => !revives(position, move) && keepsWin(position, move) && winsWithout(playMove(position, move)),
      );
    expect(startsOf('revive').map(winsWithout)).toEqual([false, false, false]);
    for (const position of startsOf('revive')) expect(losingMovesAt(position)).not.toEqual([]);
  });

  test('in “shuffle” the round is proven lost, and a wrong first move brings fewer cards home', () => {
    const homeAfter = (position) => cardsHome(endOf(position, movesIn(solve(position).line)));
    for (const puzzle of LESSONS.shuffle) {
      const { kind, start } = goalOf(puzzle);
      expect([kind, solve(start)]).toMatchObject(['best-runs', { verdict: 'no-win', settled: true }]);
      const outcomes = legalMoves(start).map((move) => ({
        isCostly: finish(checking(start, null, move)).standing === 'costly',
        isShort: homeAfter(playMove(start, move)) < homeAfter(start),
      }));
      expect(outcomes.filter(({ isCostly, isShort }) => isCostly !== isShort)).toEqual([]);
      expect(outcomes.some(({ isCostly }) => isCostly)).toBe(true);
    }
  });
});
