import { expect, test } from 'vitest';
import { foldChecked, givenUpNote, perform, summarize } from '../../src/game/index.ts';
import { countedGames, listedGames } from '../../src/library/counting.ts';
import { gamesUnder, statisticsOf } from '../../src/library/statistics.ts';
import { DEFAULT_RULES } from '../../src/rules/index.ts';
import { helped, newGame, play, someGames, timedGame, unwrap, vector } from '../support/games.ts';

const listed = (games) => listedGames(games.map(summarize));
const figures = (games, rules = 'all') => statisticsOf(gamesUnder(countedGames(listed(games)), rules));
const win = (id, day, more = {}) => timedGame(id, 'gaps: a win', day, more);

test('each preset has its own figures', () => {
  expect(figures(someGames(), 'gaps')).toMatchObject({
    games: 3,
    wins: 2,
    cleanWins: 1,
    streak: 1,
    records: [{ rules: 'gaps', bestTime: 119_000, fewestMoves: 116 }],
  });
  expect(figures(someGames())).toMatchObject({ games: 4, streak: 2, bestStreak: 2, winsByShuffles: [0, 0, 1, 2, 0] });
  expect(figures(someGames()).trend.map(({ rate }) => rate)).toEqual([1, 1 / 2, 2 / 3, 3 / 4]);
  expect(figures(someGames(), 'spaces')).toMatchObject({ games: 0, records: [], trend: [] });
});

test.each([
  ['winning again after an undo', [play(win('a', 1), 'undo KH')]],
  ['winning again after a restart', [play(win('a', 1), ['restart', ...vector('gaps: a win').words])]],
  ['a copy of the game', [win('a', 1), win('a~copy', 2)]],
  ['a friend’s game', [win('a', 1), win('b', 2, { origin: 'shared' })]],
  ['practice', [win('a', 1), win('b', 2, { origin: 'practice' })]],
  ['an untouched deal', [win('a', 1), newGame(1), newGame(2775, { ...DEFAULT_RULES, shuffles: 0 }, 'opens-lost')]],
  [
    'a friend’s game in which the coach played',
    [win('a', 1), helped(win('b', 0, { origin: 'shared', cut: 9 }), 'autoplay')],
  ],
  ['the game still open', [win('a', 1), win('b', 2, { cut: 9 })]],
])('%s changes nothing', (_, games) => {
  expect(figures(games)).toEqual(figures([win('a', 1)]));
});

test('an unfinished game counts as not won once it is given up, whatever else is played', () => {
  const left = win('left', 1, { cut: 9 });
  const note = foldChecked(givenUpNote(left, 'left', Date.UTC(2026, 0, 2)));
  expect(figures([left, win('next', 3)])).toMatchObject({ games: 1, wins: 1 });
  expect(figures([left, note, win('next', 3)])).toMatchObject({ games: 2, wins: 1, streak: 1 });
  expect(figures([win('left', 1), note])).toMatchObject({ games: 1, wins: 1 });
});

test('a loss stays counted beside a shorter, later copy', () => {
  const games = [timedGame('loss', 'gaps: a loss', 1), timedGame('loss~copy', 'gaps: a loss', 2, { cut: 50 })];
  expect(figures(games)).toMatchObject({ games: 1, wins: 0 });
});

test('records come from the first win, though a later one is better', () => {
  const slow = win('a', 1, { before: ['9C', 'undo'] });
  const again = play(slow, ['restart', ...vector('gaps: a win').words]);
  expect(figures([again])).toEqual(figures([slow]));
});

test.each([
  ['restart', 'lost', 137],
  ['restart undo', 'lost', 137],
  ['restart QC restart', 'lost', 137],
  ['restart QC undo', 'lost', 137],
  [`${'undo '.repeat(139)}undo`, 'lost', 137],
  ['undo', 'lost', 137],
  ['undo restart', 'lost', 137],
  ['restart QC', 'lost', 137],
])('a loss is told by its attempt after %#', (words, outcome, moves) => {
  const game = play(timedGame('loss', 'gaps: a loss', 1), words);
  expect(listed([game])).toMatchObject([{ outcome, best: { moves } }]);
  expect(figures([game])).toMatchObject({ games: 1, wins: 0 });
});

test.each([
  ['hint', { cleanWins: 0, assistedWins: 0, records: [] }],
  ['autoplay', { cleanWins: 0, assistedWins: 1, records: [] }],
  ['solution', { cleanWins: 0, assistedWins: 1, records: [] }],
])('a win after %s is set apart, and help after a win is not', (kind, expected) => {
  expect(figures([play(helped(win('a', 1, { cut: 1 }), kind), 'KH')])).toMatchObject({ wins: 1, ...expected });
  expect(figures([helped(win('a', 1), kind)])).toMatchObject({ cleanWins: 1, assistedWins: 0 });
});

test.each(['own', 'practice'])(
  'a solution seen in an earlier %s game of the deal marks the win for every screen',
  (origin) => {
    const games = [helped(win('peek', 1, { cut: 118, origin }), 'solution'), win('a', 2), win('before', 0)];
    expect(listed(games).map(({ id, best }) => `${id} ${best.help}`)).toEqual([
      'a assisted',
      'peek none',
      'before none',
    ]);
    expect(figures(games)).toMatchObject({ wins: 2, assistedWins: 1, cleanWins: 1 });
  },
);

test('a loss stays counted through a restart, and a restart or an undo is no later move', () => {
  const loss = timedGame('loss', 'gaps: a loss', 1);
  expect(figures([play(loss, 'restart QC')])).toMatchObject({ games: 1, wins: 0 });
  const others = [win('a', 2), win('open', 3, { cut: 9 })];
  for (const type of ['restart', 'undo']) {
    expect(figures([unwrap(perform(loss, { type }, { at: 2e12, clock: 0 })), ...others])).toEqual(
      figures([loss, ...others]),
    );
  }
});

test('a hint asked of an old loss does not move it into the present streak', () => {
  const asked = unwrap(
    perform(timedGame('old', 'gaps: a loss', 1), { type: 'help', kind: 'hint' }, { at: 2e12, clock: 0 }),
  );
  expect(figures([win('a', 2), asked]).streak).toBe(1);
});
