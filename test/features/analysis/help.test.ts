import { expect, test } from 'vitest';
import { dealFinder } from '../../../src/features/analysis/model/help.ts';
import { positionOf } from '../../../src/game/index.ts';
import { DEFAULT_RULES, formatBoard, startOf } from '../../../src/rules/index.ts';
import { newGame, play, timedGame } from '../../support/games.ts';
import { openTab } from '../../support/table.ts';

const onTable = positionOf(play(newGame(25), '3S'));

test.each([
  ['the position on the table', onTable, 25],
  ['an earlier one', positionOf(newGame(25)), 25],
  ['its rows in another order', startOf({ deal: 1, rules: DEFAULT_RULES, board: formatBoard(onTable).reverse() }), 25],
  ['another deal', positionOf(newGame(3)), undefined],
])('%s is known for what it is, also once its game is set aside', async (_, position, deal) => {
  const tab = await openTab();
  const found = async () => (await (await dealFinder(tab))(position))?.deal;
  await tab.play('3S', 25);
  expect(await found()).toBe(deal);
  await tab.play('9C', 2);
  expect(await found()).toBe(deal);
});

test('a game that was left long ago is known by its board, and a friend’s game is not mine', async () => {
  const tab = await openTab();
  const old = timedGame('old', 'gaps: a win', 0, { cut: 110 });
  const theirs = timedGame('theirs', 'gaps: a loss', 30, { origin: 'shared', cut: 130 });
  await tab.library.merge([
    old,
    theirs,
    ...Array.from({ length: 20 }, (_, day) => timedGame(`mini-${day}`, 'mini: a win', day + 1)),
  ]);
  const find = await dealFinder(tab);
  expect([(await find(positionOf(old)))?.deal, await find(positionOf(theirs))]).toEqual([old.deal, undefined]);
});
