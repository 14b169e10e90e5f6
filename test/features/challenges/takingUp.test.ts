import { expect, test } from 'vitest';
import { comparisonOf, noteSeenWin } from '../../../src/features/challenges/model/rivals.ts';
import { takeUpChallenges } from '../../../src/features/challenges/model/takingUp.ts';
import { challengeOf, timedGame, vector } from '../../support/games.ts';
import { gamesRead } from '../../support/imports.ts';
import { openTab } from '../../support/table.ts';

const won = timedGame('mine', 'mini: a win', 1);
const { words } = vector('mini: a win');
const takeUp = async (tab, sender, myName = '') =>
  takeUpChallenges(tab, await gamesRead(`#${challengeOf(won, sender)}`), myName);

test.each([
  ['no name', 'own', '', 'Ben', 1],
  ['my name', 'own', 'Ben', 'Ben', 1],
  ['another name', 'answered', 'Anna', 'Ben', 2],
])('my line at my speed under %s is taken as %s', async (_, type, sender, myName, games) => {
  const tab = await openTab();
  await tab.library.merge([won]);
  expect(await takeUp(tab, sender, myName)).toEqual({ type, id: 'mine' });
  expect(await tab.library.listed()).toHaveLength(games);
});

test('a challenge deals its deal, and opened again leads back to the game that was begun', async () => {
  const tab = await openTab();
  expect(await takeUp(tab, 'Anna')).toMatchObject({ type: 'challenged', isKept: true });
  await tab.play(words[0]);
  await tab.play('9C', 2);
  await takeUp(tab, 'Anna');
  expect(tab.moves()).toBe(words[0]);
  expect((await tab.library.listed()).filter(({ sender }) => sender === 'Anna')).toHaveLength(1);
});

test('a challenge that cannot be stored is still dealt', async () => {
  const tab = await openTab();
  const library = { ...tab.library, merge: () => Promise.reject(new Error('refused')) };
  expect(await takeUp({ ...tab, library }, 'Anna')).toMatchObject({ type: 'challenged', isKept: false });
  expect(tab.table.current().deal).toBe(won.deal);
});

test('their line is hidden until I give up, and a win after that is assisted', async () => {
  const tab = await openTab();
  const { challenge } = await takeUp(tab, 'Anna');
  const { id } = tab.table.current();
  await tab.play(words[0]);
  expect(await comparisonOf(tab, id)).toMatchObject({ rivals: [{ name: 'Anna', isShown: false }] });
  await noteSeenWin(tab, challenge, id);
  expect(await comparisonOf(tab, id)).toMatchObject({ rivals: [{ isShown: true }] });
  await tab.play(words.slice(1).join(' '));
  expect((await comparisonOf(tab, id)).result).toMatchObject({ isWon: true, help: 'assisted' });
});
