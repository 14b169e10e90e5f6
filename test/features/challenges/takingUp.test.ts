import { expect, test } from 'vitest';
import { comparisonOf } from '../../../src/features/challenges/model/rivals.ts';
import { takeUpChallenges } from '../../../src/features/challenges/model/takingUp.ts';
import { foldChecked } from '../../../src/game/index.ts';
import { asKept } from '../../../src/library/identity.ts';
import { recordHelp } from '../../../src/play/help.ts';
import { PRESETS } from '../../../src/rules/index.ts';
import { challengeOf, play, timedGame, vector } from '../../support/games.ts';
import { gamesRead } from '../../support/imports.ts';
import { wonGame } from '../../support/solved.ts';
import { openTab } from '../../support/table.ts';

const won = timedGame('mine', 'mini: a win', 1);
const { words } = vector('mini: a win');
const slower = timedGame('theirs', 'mini: a win', 1, { before: [words[0], 'undo'] });

async function takeUp(tab, sender, game = won) {
  const [challenge] = await gamesRead(`#${challengeOf(game, sender)}`);
  return takeUpChallenges(tab, [foldChecked(asKept(challenge, Date.now()))]);
}
const senders = async ({ library }) =>
  (await library.listed()).filter(({ origin }) => origin === 'shared').map(({ sender }) => sender);

test.each(['', 'Ben', 'My new name'])('my own link under the name “%s” is no challenge', async (name) => {
  const tab = await openTab();
  await tab.library.merge([won]);
  expect(await takeUp(tab, name)).toEqual({ type: 'own', id: 'mine' });
  expect(await senders(tab)).toEqual([]);
});

test('my own link stops being a challenge on another device once my game is there', async () => {
  const tab = await openTab();
  expect((await takeUp(tab, 'Ben')).type).toBe('challenged');
  await tab.library.merge([won]);
  expect(await senders(tab)).toEqual([]);
});

test('a friend who found my line in another time is still my friend', async () => {
  const tab = await openTab();
  await tab.library.merge([won]);
  expect((await takeUp(tab, 'Anna', slower)).type).toBe('answered');
  expect(await senders(tab)).toEqual(['Anna']);
});

test.each([[['', 'Anna']], [['Anna', '']]])('one game sent as %j is one rival', async (names) => {
  const tab = await openTab();
  const [, { id }] = [await takeUp(tab, names[0]), await takeUp(tab, names[1])];
  expect(await senders(tab)).toEqual(['Anna']);
  expect((await comparisonOf(tab, id)).rivals).toMatchObject([{ name: 'Anna' }]);
});

test('each of two friends on one deal has their own comparison', async () => {
  const tab = await openTab();
  const taken = [await takeUp(tab, 'Anna'), await takeUp(tab, 'Cleo', slower)];
  const first = async ({ id }) => (await comparisonOf(tab, id)).rivals[0].name;
  expect(await Promise.all(taken.map(first))).toEqual(['Anna', 'Cleo']);
});

test('a challenge deals its deal, and opened again leads back to the game that was begun', async () => {
  const tab = await openTab();
  expect(await takeUp(tab, 'Anna')).toEqual({ type: 'challenged', id: expect.any(String) });
  await tab.play(words[0]);
  await tab.play('9C', 2);
  await takeUp(tab, 'Anna');
  expect(tab.moves()).toBe(words[0]);
  expect(await senders(tab)).toEqual(['Anna']);
  expect((await tab.library.figures()).games).toBe(0);
});

test('a game of its deal under other rules is no answer to a challenge', async () => {
  const tab = await openTab();
  const under = (shuffles) => ({ deal: 3, rules: { ...PRESETS.mini, shuffles } });
  await tab.library.merge([wonGame('mine', under(3), 1000)]);
  expect((await takeUp(tab, 'Anna', wonGame('theirs', under(2), 2000))).type).toBe('challenged');
  expect(tab.table.current()).toMatchObject(under(2));
});

test('a challenge that cannot be stored is still dealt', async () => {
  const tab = await openTab();
  const library = { ...tab.library, merge: () => Promise.reject(new Error('refused')) };
  expect(await takeUp({ ...tab, library }, 'Anna')).toEqual({ type: 'challenged', id: undefined });
  expect(tab.table.current().deal).toBe(won.deal);
});

test('their line is hidden until I give up, and a win after that is assisted', async () => {
  const tab = await openTab();
  const { id } = await takeUp(tab, 'Anna');
  await tab.play(words[0]);
  expect(await comparisonOf(tab, id)).toMatchObject({ rivals: [{ name: 'Anna' }], mine: undefined });
  await recordHelp(tab, won, 'solution');
  expect((await comparisonOf(tab, id)).mine.result).toMatchObject({ isOver: false, moves: 1 });
  await tab.play(words.slice(1).join(' '));
  expect((await comparisonOf(tab, id)).mine.result).toMatchObject({ isWon: true, help: 'assisted' });
});

test('a loss stays my answer through a restart, and through a worse game of the deal', async () => {
  const tab = await openTab();
  const lost = timedGame('lost', 'gaps: a loss', 1);
  const { id } = await takeUp(tab, 'Anna', timedGame('theirs', 'gaps: a loss', 1, { cut: 5, before: ['QC', 'undo'] }));
  await tab.library.merge([play(lost, 'restart QC'), timedGame('retry', 'gaps: a loss', 2, { cut: 100 })]);
  expect((await comparisonOf(tab, id)).mine).toMatchObject({ isFirstTry: true, result: { isOver: true, moves: 137 } });
});
