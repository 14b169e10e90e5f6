import { describe, expect, test } from 'vitest';
import { answersIn, isRevealed } from '../../src/features/challenges/model/challenges.ts';
import { achievementsOf } from '../../src/features/result/model/achievements.ts';
import { bestResult, compareResults, foldChecked, summarize } from '../../src/game/index.ts';
import { listedGames } from '../../src/library/counting.ts';
import { freshStartNotes } from '../../src/library/marks.ts';
import { readImport } from '../../src/share/index.ts';
import { challengeOf, helped, timedGame, unwrap } from '../support/games.ts';
import { newLibrary } from '../support/library.ts';

const won = timedGame('won', 'gaps: a win', 1);

test.each([
  ['win', {}, { isWon: false, home: 40, shuffles: 0 }],
  ['home', { isWon: false, home: 30 }, { isWon: false, home: 29, shuffles: 0 }],
  ['unassisted', { help: 'hinted' }, { help: 'assisted', shuffles: 0 }],
  ['shuffles', { shuffles: 2, moves: 200 }, {}],
  ['moves', { moves: 115, clock: 1e7 }, {}],
])('of two results, %s decides', (by, better, worse) => {
  const [a, b] = [better, worse].map((changes) => ({ ...bestResult(won), ...changes }));
  expect([compareResults(a, b), compareResults(b, a)]).toEqual([
    { by, isFirstBetter: true },
    { by, isFirstBetter: false },
  ]);
  expect(compareResults(a, { ...a, clock: 1 })).toBeUndefined();
});

test('help that came after the end is no part of a result', () => {
  expect(bestResult(helped(won, 'solution')).help).toBe('none');
});

describe('what a win brought', () => {
  function win(id, day, { moves = 116, clock = 119_000, ...changes } = {}) {
    const game = summarize(timedGame(id, 'gaps: a win', day));
    return { ...game, ...changes, setup: changes.deal, results: [{ ...game.results[0], moves, clock }] };
  }
  const kinds = (id, games, notes = []) =>
    achievementsOf(id, { games: listedGames(games), notes }, 20261225).map(({ kind }) => kind);

  test('is judged against the games before it', () => {
    const games = [
      win('a', 1),
      win('b', 2, { deal: 3, moves: 100 }),
      win('c', 3, { deal: 4, clock: 5 }),
      win('d', 4, { rules: 'mini', deal: 5, moves: 30 }),
    ];
    expect(games.map(({ id }) => kinds(id, games))).toEqual([
      ['first-win'],
      ['fewest-moves', 'win-streak'],
      ['best-time', 'win-streak'],
      ['first-of-rules', 'win-streak'],
    ]);
  });

  test('after a fresh start, records and wins in a row begin again, but no win is called the first', () => {
    const games = [win('a', 1, { moves: 90 }), win('b', 3, { deal: 3 }), win('c', 4, { deal: 4, moves: 100 })];
    const notes = freshStartNotes([], 'statistics', Date.UTC(2026, 0, 2))
      .map(foldChecked)
      .map(summarize);
    expect(games.map(({ id }) => kinds(id, games, notes))).toEqual([['first-win'], [], ['fewest-moves', 'win-streak']]);
  });

  test('a daily streak runs on through a fresh start', () => {
    const games = [win('a', 1, { deal: 20261224, isDaily: true }), win('b', 3, { deal: 20261225, isDaily: true })];
    const notes = freshStartNotes([], 'statistics', Date.UTC(2026, 0, 2))
      .map(foldChecked)
      .map(summarize);
    expect(kinds('b', games, notes)).toEqual(['day-streak']);
  });

  test('a daily streak is named once it has grown', () => {
    expect(
      kinds('b', [win('a', 1, { deal: 20261224, isDaily: true }), win('b', 2, { deal: 20261225, isDaily: true })]),
    ).toContain('day-streak');
  });
});

test('a challenge pairs with my best game of its deal, is kept once, and changes no figure', async () => {
  const library = newLibrary();
  const { games } = unwrap(await readImport(`#${challengeOf(won, 'Anna')}`));
  const answer = async () => [...answersIn(await library.listed()).values()][0];
  await library.merge([timedGame('other', 'gaps: a loss', 1), timedGame('begun', 'gaps: a win', 2, { cut: 20 })]);
  const before = await library.figures();
  await library.keep(games);
  await library.keep(games.map(foldChecked));
  expect(await library.figures()).toEqual(before);
  expect((await library.listed()).filter(({ sender }) => sender === 'Anna')).toHaveLength(1);
  expect([(await answer()).game.id, isRevealed(await answer())]).toEqual(['begun', false]);
  await library.merge([timedGame('same-line', 'gaps: a win', 3, { before: ['9C', 'undo'] })]);
  expect([(await answer()).game.id, isRevealed(await answer())]).toEqual(['same-line', true]);
});
