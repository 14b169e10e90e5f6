import { expect, onTestFinished, test, vi } from 'vitest';
import { commandFor, positionOf } from '../../src/game/index.ts';
import { dealNewGame, playDaily } from '../../src/play/choosing.ts';
import { cardsHome, PRESETS } from '../../src/rules/index.ts';
import { winningLine } from '../support/solved.ts';
import { openTab } from '../support/table.ts';

const daily = { deal: 20261230, rules: PRESETS.gaps };
const other = { deal: 7, rules: PRESETS.gaps };

test.each([
  ['a new game', 1, (tab) => dealNewGame(tab, other)],
  ['a link', 0, ({ table }) => table.open(other)],
  ['the daily deal', 0, (tab) => playDaily(tab, daily.deal)],
  ['the daily deal by its number', 0, (tab) => dealNewGame(tab, daily)],
  ['practice', 0, ({ table }) => table.practise(other, [])],
])('leaving my game for %s gives up %i, and otherwise offers it back', async (_, givenUp, leave) => {
  const tab = await openTab();
  await tab.play('9C', 2);
  await leave(tab);
  expect([(await tab.library.figures()).games, tab.reports.length]).toEqual([givenUp, 1 - givenUp]);
});

test('a daily deal that was won, and then undone, is dealt afresh', async () => {
  const tab = await openTab();
  await playDaily(tab, daily.deal);
  for (const step of winningLine(daily)) tab.table.play(commandFor(step));
  await tab.play('undo');
  await playDaily(tab, daily.deal);
  expect(cardsHome(positionOf(tab.table.current()))).toBeLessThan(5);
});

test('thinking time is kept while other games are on the table', async () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(vi.useRealTimers);
  const { table, play } = await openTab();
  table.setOnScreen(true);
  const ids = [];
  for (const [move, deal, thought] of [
    ['9C', 2, 40_000],
    ['QC', 1, 7000],
  ]) {
    await play(move, deal);
    ids.push(table.current().id);
    vi.advanceTimersByTime(thought);
  }
  await table.resume(ids[0]);
  expect(table.elapsed()).toBe(40_000);
  await table.resume(ids[1]);
  expect(table.elapsed()).toBe(7000);
});
