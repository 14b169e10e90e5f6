import { expect, test } from 'vitest';
import { showSolution } from '../../../src/features/replay/model/solution.ts';
import { isOthersWin, playFromHere, playFromStart } from '../../../src/features/replay/model/watching.ts';
import { lineTo, pathTo } from '../../../src/game/index.ts';
import { timedGame, vector } from '../../support/games.ts';
import { openTab } from '../../support/table.ts';

const won = timedGame('won', 'gaps: a win', 1);

test('a win after a solution is assisted, also in a new game of the deal once the first is deleted', async () => {
  const tab = await openTab();
  const { table, library } = tab;
  table.start(won);
  const peek = table.current();
  await showSolution(tab, { solveDeal: async () => lineTo(won) }, new AbortController().signal);
  playFromStart(table, peek);
  await tab.play(vector('gaps: a win').words.join(' '));
  await table.remove(peek.id);
  expect(await library.listed()).toMatchObject([{ outcome: 'won', best: { help: 'assisted' } }]);
  expect(await library.figures()).toMatchObject({ wins: 1, assistedWins: 1, records: [] });
});

test('playing from a step is practice, which changes no figure and leaves the game that was watched', async () => {
  const tab = await openTab();
  const { table, library } = tab;
  await library.merge([won]);
  const before = await library.figures();
  playFromHere(table, won, pathTo(won).at(-2));
  await tab.play('KH');
  expect((await library.listed()).map(({ origin, outcome }) => `${origin} ${outcome}`)).toEqual([
    'practice won',
    'own won',
  ]);
  expect([await library.figures(), (await library.open('won')).game]).toEqual([before, won]);
});

test('playing from a step offers the way back to the game that was on the table', async () => {
  const tab = await openTab();
  await tab.play('QC', 1);
  const open = tab.table.current();
  playFromHere(tab.table, won, pathTo(won)[3]);
  expect(tab.reports).toEqual([{ type: 'set-aside', game: open }]);
});

test('only a win that is not my own is a solution', async () => {
  const { library } = await openTab();
  const shared = (about) => timedGame('theirs', about, 2, { origin: 'shared' });
  await library.merge([won]);
  const games = [shared('mini: a win'), shared('gaps: a loss'), shared('gaps: a win'), won];
  expect(await Promise.all(games.map((game) => isOthersWin(library, game)))).toEqual([true, false, false, false]);
});
