import fc from 'fast-check';
import { openDB } from 'idb';
import { describe, expect, test } from 'vitest';
import { foldChecked } from '../../src/game/index.ts';
import { asKept } from '../../src/library/identity.ts';
import { makeGameJson, makeTextLog, readImport } from '../../src/share/index.ts';
import { helped, newGame, play, seeded, someGames, timedGame, unwrap, vectorGame } from '../support/games.ts';
import { newLibrary, TODAY } from '../support/library.ts';

const after = (words) => play(newGame(2), words);
const sentAs = async (write, game) => unwrap(await readImport(write(game))).games;
const rows = async (library) =>
  (await library.listed()).map(({ origin, best: { moves }, isCopy }) => `${origin} ${moves}${isCopy ? ' copy' : ''}`);
const [win] = someGames();

test('merging adds, extends, and never takes back', async () => {
  const library = newLibrary();
  const tally = await library.merge([
    after('9C'),
    after('9C 2D/2'),
    after('9C'),
    after('9C 2D/2'),
    newGame(1, undefined, 'blank'),
  ]);
  expect(tally).toEqual({ added: 1, extended: 1, unchanged: 2, unlisted: 1 });
  expect((await library.open('test')).game).toEqual(after('9C 2D/2'));
});

test('a game played two ways on two devices is two games on both, however often they swap backups', async () => {
  const devices = [newLibrary(), newLibrary()];
  await devices[0].save(after('9C 2D/2'));
  await devices[1].save(after('9C 5D 8D'));
  for (const [to, from] of [devices, devices.toReversed(), devices, devices.toReversed()])
    await to.merge(await from.logs());
  for (const device of devices) expect(await rows(device)).toEqual(['own 3', 'own 2 copy']);
});

test('a backup mends a damaged game as a copy, once, and leaves the damaged log alone', async () => {
  const library = newLibrary();
  for (const game of [after('9C'), after('9C 2D/2')]) await library.save(game);
  await (await openDB(library.name)).put('events', { v: 1, game: 'test', seq: 2, events: [] });
  const whole = after('9C 2D/2 6S');
  expect([(await library.merge([whole])).added, (await library.merge([whole])).added]).toEqual([1, 0]);
  await library.listed();
  expect(await library.open('test')).toEqual({ status: 'damaged', game: after('9C') });
});

describe.each([
  ['JSON', makeGameJson],
  ['a text log', makeTextLog],
])('a game kept from %s', (_, write) => {
  test('is added once, as not the player’s own, under the day it was first kept', async () => {
    const library = newLibrary();
    const tallies = [
      await library.keep(await sentAs(write, win)),
      await library.keep(await sentAs(write, win), TODAY + 1e9),
    ];
    expect(tallies.map(({ added }) => added)).toEqual([1, 0]);
    expect(await library.listed()).toMatchObject([{ origin: 'shared', outcome: 'won', playedAt: TODAY }]);
  });

  test('adds nothing when it is the player’s own', async () => {
    const library = newLibrary();
    await library.save(win);
    for (const game of [win, foldChecked(asKept(win, 5))])
      expect((await library.keep(await sentAs(write, game))).unchanged).toBe(1);
  });

  test('becomes the player’s own when a backup has it', async () => {
    const library = newLibrary();
    await library.keep(await sentAs(write, win));
    expect((await library.merge([win])).extended).toBe(1);
    expect(await library.logs()).toEqual([win]);
  });

  test('stays when the player later plays the same line', async () => {
    const library = newLibrary();
    await library.keep(await sentAs(write, win));
    await library.merge([timedGame('mine', 'gaps: a win', 400)]);
    expect(await rows(library)).toEqual(['own 116', 'shared 116']);
  });
});

test('keeping a game never changes the player’s own, even if it goes on from one of them', async () => {
  const library = newLibrary();
  const begun = timedGame('open', 'gaps: a win', 3, { cut: 1 });
  await library.merge([timedGame('won', 'gaps: a win', 2), begun]);
  const before = await library.figures();
  await library.keep([
    play(helped(begun, 'autoplay'), 'KH'),
    helped(timedGame('theirs', 'gaps: a win', 1, { cut: 9 }), 'autoplay'),
  ]);
  expect([await library.figures(), (await library.open('open')).game]).toEqual([before, begun]);
});

test('a friend’s line can be kept after practising from it', async () => {
  const library = newLibrary();
  await library.save(vectorGame('gaps: a loss', 'practice', { origin: 'practice' }));
  expect((await library.keep(await sentAs(makeTextLog, vectorGame('gaps: a loss')))).added).toBe(1);
});

test('any libraries, merged in any order and any number of times, give the same games and figures', async () => {
  // Few games with few choices, so that prefixes, forks and repeats are all common.
  const anyLog = fc
    .tuple(fc.nat(1), fc.array(fc.constantFrom('5D', '9C', '5H', 'undo', 'autoplay'), { maxLength: 3 }))
    .map(([day, words]) =>
      words.reduce(
        (game, word) => {
          try {
            return word === 'autoplay' ? helped(game, word) : play(game, word);
          } catch {
            return game;
          }
        },
        timedGame(`game-${day}`, 'gaps: a win', day, { cut: 119 }),
      ),
    );
  const anyArrival = fc.record({
    game: anyLog,
    way: fc.constantFrom('restore', 'restore', 'json', 'log'),
    day: fc.nat(2),
  });
  const arrive = async (library, { game, way, day }) =>
    way === 'restore'
      ? library.merge([game])
      : library.keep(await sentAs(way === 'json' ? makeGameJson : makeTextLog, game), TODAY + day);
  const contents = async (library) => ({
    logs: (await library.logs()).map(({ events }) => JSON.stringify(events)).sort(),
    rows: (await library.listed()).map(({ id, ...row }) => JSON.stringify(row)).sort(),
    figures: await library.figures(),
  });

  const anyDevices = fc.array(fc.array(anyArrival, { minLength: 1, maxLength: 4 }), { minLength: 2, maxLength: 4 });
  const property = fc.asyncProperty(anyDevices, async (histories) => {
    const devices = histories.map(() => newLibrary());
    for (const [index, arrivals] of histories.entries())
      for (const arrival of arrivals) await arrive(devices[index], arrival);
    const backups = await Promise.all(devices.map((device) => device.logs()));

    const direct = newLibrary();
    for (const arrival of histories.flat().reverse()) await arrive(direct, arrival);
    const expected = await contents(direct);
    for (const [index, device] of devices.entries()) {
      for (const backup of [...backups.slice(index + 1), ...backups.slice(0, index).reverse()])
        await device.merge(backup);
      expect(await contents(device)).toEqual(expected);
      expect(await device.merge(await devices[0].logs())).toMatchObject({ added: 0, extended: 0 });
      expect(await contents(device)).toEqual(expected);
    }
    // No play of the player's own is lost on the way.
    const own = (await direct.logs()).filter(({ origin }) => origin === 'own');
    for (const { game } of histories.flat().filter(({ way }) => way === 'restore')) {
      expect(own.map(({ events }) => events.slice(0, game.events.length))).toContainEqual(game.events);
    }
  });
  await fc.assert(property, seeded(120));
});
