import { describe, expect, test } from 'vitest';
import { dailyRecord } from '../../src/game/daily.ts';
import { perform, summarize } from '../../src/game/index.ts';
import { countedGames, statisticsOf } from '../../src/game/statistics.ts';
import { DEFAULT_RULES } from '../../src/rules/index.ts';
import { newGame, play, someGames, timedGame, unwrap, vector } from '../support/games.ts';

/** The last game is the one on the table. */
const figures = (games, rules = 'all') => statisticsOf(countedGames(games.map(summarize), games.at(-1)), rules);
const win = (id, day, more = {}) => timedGame(id, 'gaps: a win', day, more);
const helped = (game, kind) => unwrap(perform(game, { type: 'help', kind }, game.events.at(-1)));

test('each preset has its own figures', () => {
  expect(figures(someGames(), 'gaps')).toMatchObject({
    games: 3,
    wins: 2,
    cleanWins: 1,
    streak: 1,
    bestTime: 119_000,
    fewestMoves: 116,
  });
  expect(figures(someGames())).toMatchObject({ games: 4, streak: 2, bestStreak: 2, winsByShuffles: [0, 0, 1, 2, 0] });
  expect(figures(someGames()).trend.map(({ rate }) => rate)).toEqual([1, 1 / 2, 2 / 3, 3 / 4]);
  expect(figures(someGames(), 'spaces')).toMatchObject({ games: 0, bestTime: null, trend: [] });
});

test.each([
  ['winning again after an undo', [play(win('a', 1), 'undo KH')]],
  ['winning again after a restart', [play(win('a', 1), ['restart', ...vector('gaps: a win').words])]],
  ['a copy of the game', [win('a', 1), win('a~copy', 2)]],
  ['a friend’s game', [win('a', 1), win('b', 2, { origin: 'shared' })]],
  ['practice', [win('a', 1), win('b', 2, { origin: 'practice' })]],
  ['an untouched deal', [win('a', 1), newGame(1), newGame(2775, { ...DEFAULT_RULES, shuffles: 0 }, 'opens-lost')]],
  ['the game still open', [win('a', 1), win('b', 2, { cut: 9 })]],
])('%s changes nothing', (_, games) => {
  expect(figures(games)).toEqual(figures([win('a', 1)]));
});

test('a game left for another counts as not won', () => {
  expect(figures([win('left', 1, { cut: 9 }), win('next', 2, { cut: 100 })])).toMatchObject({ games: 1, wins: 0 });
  expect(figures([win('left', 1, { cut: 9 }), newGame(1)])).toMatchObject({ games: 1, wins: 0 });
  expect(figures([win('paused', 1, { cut: 9 }), win('practice', 2, { origin: 'practice' })]).games).toBe(0);
});

test.each([
  ['hint', { cleanWins: 0, assistedWins: 0, fewestMoves: 116 }],
  ['autoplay', { cleanWins: 0, assistedWins: 1, fewestMoves: null }],
  ['solution', { cleanWins: 0, assistedWins: 1, fewestMoves: null }],
])('a win after %s is set apart, and help after a win is not', (kind, expected) => {
  expect(figures([play(helped(win('a', 1, { cut: 1 }), kind), 'KH')])).toMatchObject({ wins: 1, ...expected });
  expect(figures([helped(win('a', 1), kind)])).toMatchObject({ cleanWins: 1, assistedWins: 0 });
});

test('a solution seen in an earlier game of the same deal makes a win assisted', () => {
  expect(figures([helped(win('peek', 1, { cut: 119 }), 'solution'), win('a', 2)])).toMatchObject({
    games: 1,
    assistedWins: 1,
  });
});

test('a hint asked of an old loss does not move it into the present streak', () => {
  const asked = unwrap(
    perform(timedGame('old', 'gaps: a loss', 1), { type: 'help', kind: 'hint' }, { at: 2e12, clock: 0 }),
  );
  expect(figures([win('a', 2), asked]).streak).toBe(1);
});

describe('the daily streak', () => {
  const wonDays = (...deals) => deals.map((deal) => ({ ...summarize(win(`day-${deal}`, 1)), deal }));

  test.each([
    [20270102, 4],
    [20270103, 4],
    [20270104, 0],
  ])('crosses a new year, and on %i is %i', (today, streak) => {
    const days = wonDays(20261227, 20261230, 20261231, 20270101, 20270102);
    expect(dailyRecord(days, today)).toMatchObject({ streak, bestStreak: 4 });
  });

  test('leaves out future days, other deals and friends’ games', () => {
    const friends = wonDays(20270101).map((game) => ({ ...game, origin: 'shared' }));
    expect(dailyRecord([...wonDays(20270103, 20261232, 7), ...friends], 20270102).days.size).toBe(0);
  });
});
