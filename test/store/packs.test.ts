import 'fake-indexeddb/auto';
import { openDB } from 'idb';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { foldEvents } from '../../src/game/index.ts';
import { openStore } from '../../src/store/index.ts';
import { newGame, play } from '../support/games.ts';

const first = play(newGame(2), '9C');
const backAndForth = (count) =>
  Array.from({ length: count }, (_, at) => ({ type: at % 2 ? 'redone' : 'undone', at: 2000 + at, clock: 2000 + at }));
const upTo = (count) => foldEvents('test', [...first.events, ...backAndForth(count - 2)]).game;
const LONG = upTo(2020);

let [store, database, serial] = [undefined, undefined, 0];
const packs = async () => (await database.getAllKeys('meta')).filter(Array.isArray);

/** A record for each event, but for one that spans the end of the second pack. Saving then adds the packs. */
beforeEach(async () => {
  const name = `packs-${serial++}`;
  store = openStore(name);
  await store.ids();
  database = await openDB(name);
  const { store: events, done } = database.transaction('events', 'readwrite');
  for (const [seq, event] of LONG.events.slice(0, 1990).entries())
    events.add({ v: 1, game: 'test', seq, events: [event] });
  await done;
  for (const game of [upTo(2010), LONG]) await store.save(game);
});
afterEach(() => store.close());

test('a long game gets a pack for each thousand events, and its records stay as they were', async () => {
  expect(await packs()).toEqual([
    ['test', 0],
    ['test', 1],
  ]);
  expect((await store.rawRecords('test')).flatMap(({ events }) => events)).toEqual(LONG.events);
  expect(await store.currentId()).toBe('test');
});

test('it opens from its packs, and so past a record that is lost', async () => {
  await database.delete('events', ['test', 1500]);
  expect(await store.open('test')).toEqual({ status: 'whole', game: LONG });
});

const otherPack = JSON.stringify(LONG.events.slice(1000, 2000).map((event) => ({ ...event, at: event.at + 1 })));

test.each([
  ['missing', () => database.delete('meta', ['test', 0])],
  ['not JSON', () => database.put('meta', '[{', ['test', 1])],
  ['not events', () => database.put('meta', JSON.stringify(Array(1000).fill(7)), ['test', 0])],
  ['from another log', () => database.put('meta', otherPack, ['test', 1])],
  ['longer than the log', () => database.put('meta', otherPack, ['test', 2])],
])('a pack that is %s changes nothing', async (_, damage) => {
  await damage();
  expect(await store.open('test')).toEqual({ status: 'whole', game: LONG });
});

test('damage and newer records after the packs are still found', async () => {
  await database.put('events', { v: 1, game: 'test', seq: 2010, events: [] });
  expect(await store.open('test')).toEqual({ status: 'damaged', game: upTo(2010) });
  await database.put('events', { v: 99, game: 'test', seq: 2010 });
  expect(await store.open('test')).toEqual({ status: 'newer' });
});

test('deleting a game deletes its packs, and it can still be put back', async () => {
  const records = await store.update(({ remove }) => remove('test'));
  expect(await packs()).toEqual([]);
  await store.update(({ putBack }) => putBack('test', records));
  expect(await store.open('test')).toEqual({ status: 'whole', game: LONG });
});
