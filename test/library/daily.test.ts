import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { foldChecked, summarize } from '../../src/game/index.ts';
import { listedGames } from '../../src/library/counting.ts';
import { dailyRecord, isWaiting, medalFor, wasOnTheDay } from '../../src/library/daily.ts';
import { isDaily, PRESETS } from '../../src/rules/index.ts';
import { makeContinueFragment } from '../../src/share/index.ts';
import { setupTitle } from '../../src/text/rules.ts';
import { fixture, timedGame } from '../support/games.ts';
import { gamesRead } from '../support/imports.ts';
import { wonGame } from '../support/solved.ts';

const TODAY = 20261230;
const daily = { deal: TODAY, rules: PRESETS.gaps };
const won = summarize(timedGame('won', 'gaps: a win', 1));

/** A daily deal with this result, which is a win with three shuffles unless it is changed. */
const played = (deal, result = {}, more = {}) => ({
  ...won,
  id: `day-${deal}`,
  deal,
  setup: deal,
  isDaily: true,
  results: [{ ...won.results[0], ...result }],
  ...more,
});
const recordOf = (games, today = TODAY) => dailyRecord(listedGames(games), today);

describe('the streak', () => {
  test.each([
    [20270102, 4],
    [20270103, 4],
    [20270104, 0],
  ])('crosses a new year, and on %i is %i', (today, streak) => {
    const days = [20261227, 20261230, 20261231, 20270101, 20270102].map((deal) => played(deal));
    expect(recordOf(days, today)).toMatchObject({ streak, bestStreak: 4 });
  });

  test('is not lowered by flying west into yesterday', () => {
    const days = [20270101, 20270102].map((day) => played(day, { day }));
    expect(recordOf(days, 20270101)).toMatchObject({ streak: 2, bestStreak: 2 });
  });

  test('takes in a day that was won early only once it has come', () => {
    const days = [20261228, 20261229, 20261231].map((deal) => played(deal, { day: 20261229 }));
    expect(recordOf(days)).toMatchObject({ streak: 2, days: { size: 2 } });
    expect(recordOf([...days, played(TODAY)], 20261231).streak).toBe(4);
  });

  test('is not lowered by a day that was won under a clock that ran ahead', () => {
    expect(recordOf([played(20261229), played(TODAY), played(20270601, { day: 20270601 })]).streak).toBe(2);
  });

  test('leaves out friends’ games', () => {
    expect(recordOf([played(TODAY, {}, { origin: 'shared' })]).days.size).toBe(0);
  });
});

test.each([
  ['Gaps', daily, true],
  ['Addiction', { ...daily, rules: PRESETS.addiction }, false],
  ['one shuffle more', { ...daily, rules: { ...PRESETS.gaps, shuffles: 4 } }, false],
  ['Mini', { ...daily, rules: PRESETS.mini }, false],
  ['a date that is none', { ...daily, deal: 20261232 }, false],
])('the day’s number under %s', (_, setup, expected) => {
  expect([isDaily(setup), setupTitle(setup).startsWith('Daily')]).toEqual([expected, expected]);
});

test('today’s deal waits until it is played out, and a win under other rules does not end that', () => {
  const waits = (...games) => isWaiting(recordOf(games), TODAY);
  const addiction = summarize(
    wonGame('other', { ...daily, rules: PRESETS.addiction }, Date.UTC(2026, 11, 30, 12), TODAY),
  );
  expect([waits(), waits(played(TODAY, { isWon: false, isOver: false })), waits(addiction)]).toEqual([
    true,
    true,
    true,
  ]);
  expect([waits(played(TODAY, { isWon: false })), waits(played(TODAY))]).toEqual([false, false]);
});

test('a medal goes by shuffles, improves with a later try, and never gets worse', () => {
  expect([0, 1, 2, 3, 9].map((shuffles) => medalFor({ shuffles }))).toEqual([
    'gold',
    'gold',
    'silver',
    'bronze',
    'bronze',
  ]);
  const tries = [2, 1, 3].map((shuffles, at) => played(TODAY, { shuffles, at }, { id: `try-${at}`, dealtAt: at }));
  const after = (count) => {
    const { game, isFirstTry } = recordOf(tries.slice(0, count)).days.get(TODAY);
    return [medalFor(game.best), isFirstTry];
  };
  expect([1, 2, 3].map(after)).toEqual([
    ['silver', true],
    ['gold', false],
    ['gold', false],
  ]);
});

describe('“on the day”', () => {
  const lateInTheDay = Date.UTC(2026, 11, 30, 23, 30);
  const isOnTheDay = (game) => wasOnTheDay(recordOf([summarize(game)], 20270105).days.get(TODAY));

  test.each(['Pacific/Auckland', 'America/Los_Angeles'])(
    'is as it was settled, in %s and through a link',
    async (zone) => {
      vi.stubEnv('TZ', zone);
      onTestFinished(vi.unstubAllEnvs);
      const games = [TODAY, TODAY + 1].map((day) => wonGame('won', daily, lateInTheDay, day));
      const sent = await Promise.all(
        games.map(async (game) => (await gamesRead(`#${makeContinueFragment(game, 0)}`))[0]),
      );
      expect([...games, ...sent].map(isOnTheDay)).toEqual([true, false, true, false]);
    },
  );

  test('is read from a continue link of version 2', async () => {
    const [game] = await gamesRead(fixture('frozen/continue-link-v2.txt').toString());
    expect(foldChecked(game).events.at(-1)).toMatchObject({ type: 'moved', at: lateInTheDay, day: TODAY });
  });
});
