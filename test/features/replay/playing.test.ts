import { expect, test } from 'vitest';
import { playFromHere, playFromStart } from '../../../src/features/replay/model/playing.ts';
import { showSolution } from '../../../src/features/replay/model/solution.ts';
import { lineTo, pathTo } from '../../../src/game/index.ts';
import { timedGame, vector } from '../../support/games.ts';
import { openTab } from '../../support/table.ts';

const won = timedGame('won', 'gaps: a win', 1);

test('a win after a solution is assisted, also in a new game of the deal once the first is deleted', async () => {
  const tab = await openTab();
  const { table, library } = tab;
  table.start(won);
  const peek = table.current();
  await showSolution(table, { solveDeal: async () => lineTo(won) }, new AbortController().signal);
  playFromStart(table, peek);
  await tab.play(vector('gaps: a win').words.join(' '));
  await table.remove(peek.id);
  expect(await library.listed()).toMatchObject([{ outcome: 'won', help: 'assisted' }]);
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
