import { expect, onTestFinished, test, vi } from 'vitest';
import { recordHelp, wouldCostRecord } from '../../src/play/help.ts';
import { timedGame, vector } from '../support/games.ts';
import { openTab } from '../support/table.ts';

const won = timedGame('won', 'gaps: a win', 1);
const winning = vector('gaps: a win').words.join(' ');

/** A tab whose clock moves on a second whenever it is read. */
function tabInTime() {
  let now = Date.UTC(2026, 5, 1);
  onTestFinished(vi.spyOn(Date, 'now').mockImplementation(() => (now += 1000)).mockRestore);
  return openTab();
}
const helpIn = async ({ library }) => (await library.listed()).map(({ best }) => best.help);

test.each([
  ['hint', 'hinted'],
  ['solution', 'assisted'],
])('a %s of a deal that was never played marks its later win', async (kind, help) => {
  const tab = await tabInTime();
  await recordHelp(tab, won, kind);
  expect(await tab.library.listed()).toEqual([]);
  await tab.play(winning, won.deal);
  expect(await helpIn(tab)).toEqual([help]);
  expect((await tab.library.figures()).records).toEqual([]);
});

test('help never marks a result that came before it, on the table or off it', async () => {
  const tab = await tabInTime();
  await tab.play(vector('gaps: a loss').words.join(' '), 1);
  await recordHelp(tab, tab.table.current(), 'hint');
  await tab.library.merge([won]);
  await recordHelp(tab, won, 'solution');
  expect(await helpIn(tab)).toEqual(['none', 'none']);
});

test('a hint outlives the game that it was given in', async () => {
  const tab = await tabInTime();
  await tab.play('9C', won.deal);
  await recordHelp(tab, won, 'hint');
  await tab.table.remove(tab.table.current().id);
  await tab.play(winning, won.deal);
  expect(await helpIn(tab)).toEqual(['hinted']);
});

test('it is said to be help once, and only where a game could still set a record', async () => {
  const tab = await tabInTime();
  const costs = (deal) => wouldCostRecord(tab, { ...won, deal });
  await tab.library.merge([won]);
  await tab.play('QC', 1);
  await tab.play('3S', 25);
  expect(await Promise.all([1, 25, won.deal, 99].map(costs))).toEqual([true, true, false, false]);
  for (const deal of [1, 25]) await recordHelp(tab, { ...won, deal }, 'hint');
  expect(await Promise.all([1, 25].map(costs))).toEqual([false, false]);
});
