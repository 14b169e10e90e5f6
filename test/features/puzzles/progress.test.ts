import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { career, standingAfter, stocked, successFrom } from '../../../bench/coach/puzzlePlayers.ts';
import { foldAttempt } from '../../../src/features/puzzles/model/attempt.ts';
import { LESSONS, placeIn, solvedIn } from '../../../src/features/puzzles/model/lessons.ts';
import { dueOf, mistakeQueue } from '../../../src/features/puzzles/model/mistakes.ts';
import { FIRST_RATING, ratedTries } from '../../../src/features/puzzles/model/rating.ts';
import { mergedLog, mistakeOf, puzzleStart, withFact } from '../../../src/puzzles/index.ts';
import { isMistake, PRESETS, PUZZLE_LEVELS } from '../../../src/rules/index.ts';
import { makePuzzle } from '../../../src/solver/index.ts';
import { seeded } from '../../support/games.ts';
import { attemptLog, carelessGame, generated } from '../../support/puzzles.ts';

const { posed } = generated(1, 1);
const attemptsOf = (logs) => logs.map(foldAttempt);

describe('an attempt', () => {
  test.each([
    [[], undefined, true],
    [['solved'], true, false],
    [['missed'], false, true],
    [['missed', 'solved'], false, false],
    [['hinted', 'solved'], false, false],
    [['skipped'], false, false],
  ])('after %j has the first try %s, and is open: %s', (facts, isRight, isOpen) => {
    const attempt = foldAttempt(attemptLog('a', posed, 0, facts));
    expect([attempt.firstTry?.isRight, attempt.isOpen]).toEqual([isRight, isOpen]);
  });

  const anyFacts = fc.array(
    fc.oneof(
      fc.record({ type: fc.constantFrom('missed', 'hinted', 'skipped', 'solved') }),
      fc.record({ type: fc.constant('played'), step: fc.constantFrom('8S', '9S'), depth: fc.nat(2) }),
      fc.record({ type: fc.constant('undone'), depth: fc.nat(2) }),
    ),
    { maxLength: 6 },
  );

  test('that went on in three places merges to one log in any order, and twice as once', () => {
    fc.assert(
      fc.property(anyFacts, fc.array(anyFacts, { minLength: 3, maxLength: 3 }), (shared, ways) => {
        const start = attemptLog('a', posed, 1e6, shared);
        const [a, b, c] = ways.map((facts, device) =>
          facts.reduce((log, fact, index) => withFact(log, fact, device * 1e6 + index * 7 + device), start),
        );
        const all = mergedLog(mergedLog(a, b), c);
        expect(mergedLog(c, mergedLog(b, a))).toEqual(all);
        for (const one of [a, b, c, all]) expect(mergedLog(all, one)).toBe(all);
      }),
      seeded(),
    );
  });

  test('keeps its miss when the clock is set back before it is solved', () => {
    const missed = attemptLog('a', posed, 1e9, ['missed']);
    expect(foldAttempt(mergedLog(missed, withFact(missed, { type: 'solved' }, 0))).firstTry.isRight).toBe(false);
  });
});

describe('the rating', () => {
  test('moves with the first tries of rated puzzles only, in the order of time', () => {
    const logs = [
      attemptLog('c', posed, 3e4, ['missed', 'solved']),
      attemptLog('a', posed, 1e4, ['solved']),
      attemptLog('practice', { ...posed, source: 'level' }, 2e4, ['solved']),
      attemptLog('open', posed, 4e4),
    ];
    const [right, wrong, ...others] = ratedTries(attemptsOf(logs));
    expect([right.id, wrong.id, others]).toEqual(['a', 'c', []]);
    expect(right.rating).toBeGreaterThan(FIRST_RATING);
    expect(wrong.rating).toBeLessThan(right.rating);
    expect(ratedTries(attemptsOf(logs.toReversed()))).toEqual([right, wrong]);
  });

  test('settles, orders weaker and stronger players, and lets them solve about two in three', () => {
    const stock = Object.fromEntries(
      PUZZLE_LEVELS.map((level) => [level, Array.from({ length: 12 }, (_, seed) => stocked(makePuzzle(level, seed)))]),
    );
    const kinds = [0.4, 0.6, 0.8].map((sight, kind) =>
      Array.from({ length: 40 }, (_, index) => career(stock, sight, 200, kind * 40 + index)),
    );
    const ends = kinds.map((careers) => standingAfter(careers, 200));
    for (const [kind, careers] of kinds.entries()) {
      expect(Math.abs(standingAfter(careers, 100).rating - ends[kind].rating)).toBeLessThan(40);
      expect(ends[kind].deviation).toBeLessThan(standingAfter(careers, 10).deviation);
      expect(Math.abs(successFrom(careers, 20) - 2 / 3)).toBeLessThan(0.08);
      if (kind > 0) expect(ends[kind].rating - ends[kind - 1].rating).toBeGreaterThan(2 * ends[kind].deviation);
    }
  });
});

describe('my mistakes', () => {
  const games = [3, 4, 5].map((deal) => carelessGame(deal, PRESETS.mini));
  const [found] = games.flatMap((game) => game.found);
  const day = (number, hour = 9) => new Date(2026, 2, number, hour).getTime();
  const tryOn = (number, fact, hour) =>
    attemptLog(
      `${number}-${hour}`,
      { type: 'posed', source: 'mistake', puzzle: found.events[0].puzzle },
      day(number, hour),
      [fact],
    );
  const dueAfter = (...tries) => mistakeQueue([found, ...tries], attemptsOf(tries))[0].dueAt;

  test('are the sure mistakes of a review, at most three from a game', () => {
    for (const { review, positions, found } of games) {
      expect(found.length).toBeLessThanOrEqual(3);
      for (const { puzzle } of found.map(({ events }) => events[0])) {
        const index = positions.findIndex(({ cells }) => String(cells) === String(puzzleStart(puzzle).cells));
        const mistake = review.judgements.filter(isMistake).find((one) => one.index === index);
        expect(mistake).toMatchObject({ sure: true, step: mistakeOf(puzzle) });
        expect(mistake.reason.first.length).toBeLessThanOrEqual(4);
      }
    }
  });

  test('are due at once, then after longer breaks, and are learned when right three times in a row', () => {
    expect(dueOf(mistakeQueue([found], []), 0)).toHaveLength(1);
    expect(dueAfter(tryOn(1, 'missed'))).toBe(day(2, 0));
    expect(dueAfter(tryOn(1, 'solved'))).toBe(day(4, 0));
    expect(dueAfter(tryOn(1, 'solved'), tryOn(4, 'solved'))).toBe(day(11, 0));
    expect(dueAfter(tryOn(1, 'solved'), tryOn(4, 'solved'), tryOn(11, 'hinted'))).toBe(day(12, 0));
    expect(dueAfter(tryOn(1, 'solved'), tryOn(4, 'solved'), tryOn(11, 'solved'))).toBe(Number.POSITIVE_INFINITY);
  });

  test('count once when two devices posed them on one day', () => {
    expect(dueAfter(tryOn(1, 'solved', 9), tryOn(1, 'solved', 15))).toBe(day(4, 0));
  });
});

test('a lesson is taken up at the puzzle that was left open, or else at the first unsolved', () => {
  const at = (place, ...facts) =>
    foldAttempt(attemptLog(`${place}`, { type: 'posed', source: 'lesson', puzzle: LESSONS.two[place] }, 0, facts));
  expect(solvedIn('two', [at(0, 'missed', 'solved'), at(1, 'skipped')])).toEqual([true, false, false]);
  expect(placeIn('two', [at(0, 'solved'), at(1, 'skipped')])).toBe(1);
  expect(placeIn('two', [at(0, 'skipped'), at(1, 'skipped'), at(2)])).toBe(2);
  expect(placeIn('two', [at(0, 'solved'), at(1, 'solved'), at(2, 'solved')])).toBe(3);
  expect(placeIn('leave', [at(0, 'solved')])).toBe(-1);
});
