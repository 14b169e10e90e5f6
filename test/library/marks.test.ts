import { expect, test } from 'vitest';
import { gamesIn } from '../../src/cli/gameFiles.ts';
import { writeBackup } from '../../src/features/backup/model/backup.ts';
import { createPuzzles } from '../../src/features/puzzles/model/puzzles.ts';
import { countedGames } from '../../src/library/counting.ts';
import {
  freshStartNotes,
  freshStartOf,
  sinceFreshStart,
  starNotes,
  starsIn,
  undoFreshStartNotes,
  unstarNotes,
} from '../../src/library/marks.ts';
import { readImport } from '../../src/share/index.ts';
import { someGames, timedGame, unwrap } from '../support/games.ts';
import { newLibrary } from '../support/library.ts';
import { attemptLog, generated } from '../support/puzzles.ts';
import { newStores } from '../support/stores.ts';

const day = (date) => Date.UTC(2026, 0, date);
const game = timedGame('won', 'gaps: a win', 1);

async function deviceWith(games) {
  const library = newLibrary();
  await library.merge(games);
  const listing = () => library.listing.get().listing;
  return {
    ...library,
    mark: (notesFor, subject, at) => library.merge(notesFor(listing().notes, subject, at)),
    isStarred: (id = game.id) => starsIn(listing().notes)(id),
    freshStart: (count = 'statistics') => freshStartOf(listing().notes, count),
    counted: () => sinceFreshStart(countedGames(listing().games), listing().notes).length,
  };
}

/** The device itself, and two that were given its logs in opposite orders. */
async function withOthers(device) {
  const logs = await device.logs();
  return [device, await deviceWith(logs), await deviceWith(logs.toReversed())];
}

test.each([
  ['within one millisecond', [5, 5, 5, 5]],
  ['with the clock set back', [day(9), day(8), day(7), 0]],
])('a star comes and goes and comes again %s', async (_, times) => {
  const device = await deviceWith([game]);
  for (const [turn, at] of times.entries()) {
    await device.mark(turn % 2 ? unstarNotes : starNotes, game, at);
    for (const one of await withOthers(device)) expect(one.isStarred()).toBe(turn % 2 === 0);
  }
});

test('removing a star leaves one that another device set unseen, and then removes that too', async () => {
  const [here, there] = [await deviceWith([game]), await deviceWith([game])];
  await there.mark(starNotes, game, day(2));
  await here.mark(starNotes, game, day(3));
  await here.mark(unstarNotes, game, day(4));
  await here.merge(await there.logs());
  expect(here.isStarred()).toBe(true);
  await here.mark(unstarNotes, game, day(5));
  await there.mark(unstarNotes, game, day(6));
  await there.merge(await here.logs());
  for (const one of await withOthers(there)) expect(one.isStarred()).toBe(false);
});

test('a star is on the copies of its game, and is there again when a deleted game is restored', async () => {
  const device = await deviceWith([game]);
  await device.mark(starNotes, game, day(2));
  expect(['won~copy', 'won-too'].map(device.isStarred)).toEqual([true, false]);
  await device.remove(game.id);
  expect(await device.listed()).toEqual([]);
  await device.merge([game]);
  expect((await device.listed()).map(({ id }) => device.isStarred(id))).toEqual([true]);
});

test('a fresh start counts the games that end after it, and undoing it goes back to the one before', async () => {
  const device = await deviceWith(someGames());
  const counts = [];
  for (const [notesFor, at] of [
    [freshStartNotes, day(2)],
    [freshStartNotes, day(4)],
    [undoFreshStartNotes, day(9)],
    [undoFreshStartNotes, day(9)],
    [undoFreshStartNotes, day(9)],
  ]) {
    await device.mark(notesFor, 'statistics', at);
    counts.push(device.counted());
    expect([(await device.listed()).length, device.freshStart('rating')]).toEqual([5, undefined]);
  }
  expect(counts).toEqual([3, 1, 3, 4, 4]);
});

test('a fresh start replaces one that was made while the clock was years ahead', async () => {
  const device = await deviceWith([]);
  await device.mark(freshStartNotes, 'statistics', day(4000));
  await device.mark(freshStartNotes, 'statistics', day(2));
  for (const one of await withOthers(device)) expect(one.freshStart()).toBe(day(2));
});

test('two devices that undo the same fresh start undo only that one', async () => {
  const here = await deviceWith([]);
  for (const at of [day(2), day(4)]) await here.mark(freshStartNotes, 'statistics', at);
  const there = await deviceWith(await here.logs());
  await here.mark(undoFreshStartNotes, 'statistics', day(5));
  await there.mark(undoFreshStartNotes, 'statistics', day(6));
  await here.merge(await there.logs());
  for (const one of await withOthers(here)) expect(one.freshStart()).toBe(day(2));
});

test('the puzzle rating begins again at a fresh start, and the attempts stay', async () => {
  const device = await deviceWith([]);
  const { puzzleLogs } = newStores(device);
  const puzzles = createPuzzles({}, puzzleLogs, device, () => {});
  await puzzles.load();
  const { posed } = generated(1, 1);
  puzzleLogs.add([attemptLog('old', posed, day(1), ['solved']), attemptLog('new', posed, day(3), ['solved'])]);
  const before = puzzles.get().tries;
  await device.mark(freshStartNotes, 'rating', day(2));
  expect(puzzles.get().tries).toMatchObject([{ id: 'new', rating: before[0].rating, streak: 1 }]);
  expect(puzzles.get().attempts).toHaveLength(2);
  await device.mark(undoFreshStartNotes, 'rating', day(4));
  expect(puzzles.get().tries).toEqual(before);
});

test('marks travel in a backup, where they are no games, and never come with someone else’s', async () => {
  const longest = timedGame('x'.repeat(200), 'gaps: a win', 1);
  const device = await deviceWith([longest]);
  await device.mark(starNotes, longest, day(2));
  await device.mark(freshStartNotes, 'statistics', day(2));
  const { content, games } = await writeBackup(newStores(device), () => {});
  const backup = unwrap(await readImport(new Blob(content)));
  expect([games, backup.notes]).toEqual([1, 2]);
  const verified = [];
  for await (const { id } of gamesIn(backup)) verified.push(id);
  expect(verified).toEqual([longest.id]);

  const [mine, friends] = [await deviceWith([]), await deviceWith([])];
  expect(await mine.merge(backup.games)).toMatchObject({ added: 1, unlisted: 0 });
  await friends.keep(backup.games);
  expect([mine.isStarred(longest.id), mine.freshStart()]).toEqual([true, day(2)]);
  expect([friends.isStarred(longest.id), friends.freshStart()]).toEqual([false, undefined]);
});
