import 'fake-indexeddb/auto';
import { openDB } from 'idb';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { startGame, summarize } from '../../src/game/index.ts';
import { openStore } from '../../src/store/index.ts';
import { dealt, newGame, play, someGames } from '../support/games.ts';

let [store, name, serial] = [undefined, '', 0];
beforeEach(() => {
  name = `store-${serial++}`;
  store = openStore(name);
});
afterEach(() => store.close());

const after = (words) => play(newGame(2), words);
const listed = async () => (await store.list()).summaries.toSorted((a, b) => a.playedAt - b.playedAt);
const storeAll = (games) => store.update(({ append }) => Promise.all(games.map((game) => append(game, 0))));
const tamper = async (change) => change(await openDB(name));

describe('saving', () => {
  test('appends only what is new, and is safe to repeat', async () => {
    for (const game of [newGame(2), after('9C 2D/2'), after('9C 2D/2')]) expect(await store.save(game)).toBe('saved');
    expect((await store.rawRecords('test')).map(({ seq, events }) => [seq, events.length])).toEqual([
      [0, 1],
      [1, 2],
    ]);
    expect([await store.currentId(), await listed()]).toEqual(['test', [summarize(after('9C 2D/2'))]]);
  });

  test.each(['5D', '5D 8D 9C', '9C'])('refuses %s over a log that went another way or further', async (words) => {
    await store.save(after('9C 2D/2'));
    expect(await store.save(after(words))).toBe('diverged');
    expect((await store.open('test')).game).toEqual(after('9C 2D/2'));
  });

  describe('a move that follows this tab’s own save, while nothing has told it of a change', () => {
    const one = after('9C');
    const two = play(one, '2D/2');
    const record = (seq, events) => ({ v: 1, game: 'test', seq, events });
    const replaceWith = (records) =>
      tamper(async (database) => {
        await database.clear('events');
        for (const each of records) await database.add('events', each);
      });

    test('is written before any answer from the database', async () => {
      await store.save(one);
      const add = vi.spyOn(IDBObjectStore.prototype, 'add');
      const saving = store.save(two);
      expect(add).toHaveBeenCalledOnce();
      add.mockRestore();
      expect([await saving, (await store.open('test')).game]).toEqual(['saved', two]);
    });

    test.each([
      ['another tab has moved', [record(0, one.events), record(2, after('9C 5D').events.slice(2))]],
      ['the log was replaced by a longer one', [record(0, after('9C 5D').events)]],
    ])('changes nothing if %s', async (_, records) => {
      await store.save(one);
      await replaceWith(records);
      expect([await store.save(two), await store.rawRecords('test')]).toEqual(['diverged', records]);
    });

    test('writes the whole game if storage was cleared', async () => {
      await store.save(one);
      await replaceWith([]);
      expect([await store.save(two), await store.open('test')]).toEqual(['saved', { status: 'whole', game: two }]);
    });

    test('is made whole by the next save, if it was left alone in cleared storage', async () => {
      await store.list();
      await replaceWith([record(2, two.events.slice(2))]);
      expect([await store.save(two), await store.open('test')]).toEqual(['saved', { status: 'whole', game: two }]);
    });
  });

  test('stores nothing when any part of the write fails', async () => {
    await expect(store.save({ ...after('9C'), deal: () => 'cannot be cloned' })).rejects.toThrow();
    expect(await store.open('test')).toEqual({ status: 'missing' });
  });
});

test('a long history is listed whole', async () => {
  const games = Array.from({ length: 450 }, (_, index) =>
    startGame(`game-${index}`, dealt(index + 1, undefined, { at: index })),
  );
  await storeAll(games);
  expect((await listed()).map(({ id }) => id)).toEqual(games.map(({ id }) => id));
  expect(await store.latestIds(2)).toEqual(['game-449', 'game-448']);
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
  ])('%s leaves the game open up to it', async (_, damage) => {
    const whole = after('9C 2D/2 6S');
    for (const game of [after('9C'), after('9C 2D/2'), whole]) await store.save(game);
    await tamper(damage);
    expect(await store.open('test')).toEqual({ status: 'damaged', game: after('9C') });
  });

  test('a game that lost its first record is still named', async () => {
    for (const game of [newGame(2), after('9C')]) await store.save(game);
    await tamper((database) => database.delete('events', ['test', 0]));
    expect((await store.open('test')).status).toBe('unreadable');
    expect(await listed()).toHaveLength(1);
  });

  test('summaries that are lost or old are rebuilt, and newer ones are left as they are', async () => {
    await storeAll(someGames());
    const before = await listed();
    await tamper(async (database) => {
      await database.delete('summaries', 'loss');
      await database.put('summaries', { ...before[4], v: 1 });
      await database.put('summaries', { id: 'first-win', v: 99 });
    });
    expect(await listed()).toEqual(before);
    const versions = await tamper(async (database) => (await database.getAll('summaries')).map(({ v }) => v));
    expect(versions).toEqual([99, 4, 4, 4, 4]);
  });
});

test('a read that the browser aborts is tried again, and leaves no error uncaught', async () => {
  await store.save(after('9C'));
  const { getAll } = IDBObjectStore.prototype;
  vi.spyOn(IDBObjectStore.prototype, 'getAll').mockImplementationOnce(function (...args) {
    queueMicrotask(() => this.transaction.abort());
    return getAll.apply(this, args);
  });
  expect(await store.open('test')).toEqual({ status: 'whole', game: after('9C') });
});
