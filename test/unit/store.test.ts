import 'fake-indexeddb/auto';
import { openDB } from 'idb';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { startGame, summarize } from '../../src/game/index.ts';
import { makeGameJson, makeTextLog, readImportNow } from '../../src/share/index.ts';
import { openLibrary } from '../../src/store/index.ts';
import { keepShared } from '../../src/ui/exchange/keeping.ts';
import { dealt, newGame, play, someGames } from '../support/games.ts';

let [library, name, serial] = [undefined, '', 0];
beforeEach(() => {
  name = `store-${serial++}`;
  library = openLibrary(name);
});
afterEach(() => library.close());

const after = (words) => play(newGame(2), words);
const listed = async () => (await library.list()).games;
const tamper = async (change) => change(await openDB(name));

describe('saving', () => {
  test('appends only what is new, and is safe to repeat', async () => {
    for (const game of [newGame(2), after('9C 2D/2'), after('9C 2D/2')]) expect(await library.save(game)).toBe('saved');
    expect((await library.rawRecords('test')).map(({ seq, events }) => [seq, events.length])).toEqual([
      [0, 1],
      [1, 2],
    ]);
    expect([await library.currentId(), await listed()]).toEqual(['test', [summarize(after('9C 2D/2'))]]);
  });

  test.each(['5D', '5D 8D 9C', '9C'])('refuses %s over a log that went another way or further', async (words) => {
    await library.save(after('9C 2D/2'));
    expect(await library.save(after(words))).toBe('diverged');
    expect((await library.open('test')).game).toEqual(after('9C 2D/2'));
  });

  test('stores nothing when any part of the write fails', async () => {
    await expect(library.save({ ...after('9C'), deal: () => 'cannot be cloned' })).rejects.toThrow();
    expect(await library.open('test')).toEqual({ status: 'missing' });
  });
});

test('a long history is listed whole, last played first', async () => {
  const games = Array.from({ length: 450 }, (_, index) =>
    startGame(`game-${index}`, dealt(index + 1, undefined, { at: index })),
  );
  await library.merge(games);
  expect((await listed()).map(({ id }) => id)).toEqual(games.map(({ id }) => id).reverse());
});

describe('merging', () => {
  test('adds, extends, and never takes back', async () => {
    const merged = await library.merge([after('9C'), after('9C 2D/2'), after('9C'), after('9C 2D/2')]);
    expect(merged).toEqual(['added', 'extended', 'unchanged', 'unchanged']);
    expect((await library.open('test')).game).toEqual(after('9C 2D/2'));
  });

  test('keeps both of two games that parted, once', async () => {
    await library.save(after('9C 2D/2'));
    const merged = await library.merge([after('9C 5D'), after('9C 5D'), after('9C 5D 8D')]);
    expect(merged).toEqual(['added', 'unchanged', 'extended']);
    expect((await listed()).map(({ id, moves }) => [id.replace(/~.+/, '~'), moves])).toEqual([
      ['test~', 3],
      ['test', 2],
    ]);
  });
});

describe('keeping a shared game', () => {
  const keep = (words) => keepShared(library, readImportNow(words).value.games, 5000);
  const [win] = someGames();

  test.each([makeGameJson, makeTextLog])('adds it once, as not the player’s own (%#)', async (write) => {
    expect([(await keep(write(win))).added, (await keep(write(win))).added]).toEqual([1, 0]);
    expect((await listed()).map(({ origin, outcome }) => [origin, outcome])).toEqual([['shared', 'won']]);
  });

  test('adds nothing when the player’s own game comes back, in any form', async () => {
    await library.save(win);
    const keptByFriend = {
      ...win,
      id: `shared-${win.id}`,
      events: [{ ...win.events[0], origin: 'shared' }, ...win.events.slice(1)],
    };
    for (const words of [makeGameJson(win), makeTextLog(win), makeGameJson(keptByFriend)]) {
      expect(await keep(words)).toEqual({ added: 0, extended: 0, unchanged: 1 });
    }
  });
});

describe('damage', () => {
  test.each([
    ['a missing record', (database) => database.delete('events', ['test', 2])],
    ['an empty record', (database) => database.put('events', { v: 1, game: 'test', seq: 2, events: [] })],
    ['a record without a version', (database) => database.put('events', { game: 'test', seq: 2 })],
    [
      'an illegal move',
      (database) =>
        database.put('events', {
          v: 1,
          game: 'test',
          seq: 2,
          events: [{ type: 'moved', move: 'KS', at: 0, clock: 0 }],
        }),
    ],
  ])('%s leaves the game open up to it, and a backup mends it as a copy', async (_, damage) => {
    const whole = after('9C 2D/2 6S');
    for (const game of [after('9C'), after('9C 2D/2'), whole]) await library.save(game);
    await tamper(damage);
    expect(await library.open('test')).toEqual({ status: 'damaged', game: after('9C') });
    expect(await library.merge([whole])).toEqual(['added']);
  });

  test('a game that lost its first record is still named', async () => {
    for (const game of [newGame(2), after('9C')]) await library.save(game);
    await tamper((database) => database.delete('events', ['test', 0]));
    expect((await library.open('test')).status).toBe('unreadable');
    expect(await listed()).toHaveLength(1);
  });

  test('summaries that are lost or old are rebuilt, and newer ones are left as they are', async () => {
    await library.merge(someGames());
    const before = await listed();
    await tamper(async (database) => {
      await database.delete('summaries', 'loss');
      await database.put('summaries', { id: 'open', v: 0 });
      await database.put('summaries', { id: 'first-win', v: 99 });
    });
    expect(await listed()).toEqual(before);
    const versions = await tamper(async (database) => (await database.getAll('summaries')).map(({ v }) => v));
    expect(versions).toEqual([99, 1, 1, 1, 1]);
  });
});
