import { expect, test, vi } from 'vitest';
import { countPositionAsHint, countStepAsHint } from '../../../src/features/analysis/model/help.ts';
import { positionOf } from '../../../src/game/index.ts';
import { DEFAULT_RULES, formatBoard, startOf } from '../../../src/rules/index.ts';
import { newGame, play, timedGame } from '../../support/games.ts';
import { openTab } from '../../support/table.ts';

const hintsIn = ({ events }) => events.filter(({ type }) => type === 'helped').length;
const onTable = positionOf(play(newGame(25), '3S'));

test.each([
  ['the position on the table', onTable, 1],
  ['an earlier one', positionOf(newGame(25)), 1],
  ['its rows in another order', startOf({ deal: 1, rules: DEFAULT_RULES, board: formatBoard(onTable).reverse() }), 1],
  ['another deal', positionOf(newGame(2)), 0],
])('analysing %s, however often, is a hint once or never', async (_, position, hints) => {
  const { table, play } = await openTab();
  await play('3S', 25);
  expect([countPositionAsHint(table, position), countPositionAsHint(table, position)]).toEqual([hints === 1, false]);
  expect(hintsIn(table.current())).toBe(hints);
});

test('analysing a step marks a stored game that can still be won, and no other game', async () => {
  const tab = await openTab();
  const games = [timedGame('won', 'red-moon: a win', 2), timedGame('open', 'mini: a win', 1, { cut: 5 })];
  await tab.library.merge(games);
  await tab.play('3S', 25);
  expect(games.map((game) => countStepAsHint(tab, game))).toEqual([false, false]);
  const stored = () => Promise.all(games.map(async ({ id }) => hintsIn((await tab.library.open(id)).game)));
  await vi.waitFor(async () => expect(await stored()).toEqual([0, 1]), { timeout: 20_000 });
  expect(hintsIn(tab.table.current())).toBe(0);
});

test('analysing a step of a friend’s game of my deal marks mine', async () => {
  const tab = await openTab();
  await tab.play('9C', 2);
  expect(countStepAsHint(tab, timedGame('theirs', 'gaps: a win', 1, { origin: 'shared' }))).toBe(true);
  expect(hintsIn(tab.table.current())).toBe(1);
});
