import { openDB } from 'idb';
import { expect, onTestFinished, test, vi } from 'vitest';
import { foldChecked, summarize } from '../../src/game/index.ts';
import { asKept } from '../../src/library/identity.ts';
import { makeTextLog } from '../../src/share/index.ts';
import { newGame, play, someGames } from '../support/games.ts';
import { gamesRead } from '../support/imports.ts';
import { newLibrary, TODAY } from '../support/library.ts';

const after = (words) => play(newGame(2), words);
const [win] = someGames();
const [line] = await gamesRead(makeTextLog(win));
const stored = [
  after('9C 2D/2'),
  { ...after('9C 5D 8D'), id: 'test~a' },
  { ...after('9C 2D/2'), id: 'test~b' },
  win,
  foldChecked(asKept(win, win.events[0].at)),
  foldChecked(asKept(line, TODAY)),
  foldChecked({ ...asKept(line, TODAY + 1), id: `${line.id}~c` }),
];

async function storedAtFirst() {
  const library = newLibrary();
  await library.store.update(({ append }) => Promise.all(stored.map((game) => append(game, 0))));
  const database = await openDB(library.name);
  for (const game of stored) await database.put('summaries', { ...summarize(game), v: 1 });
  return library;
}

test('the duplicates that the first releases stored are removed, and their ids still lead to the game', async () => {
  const library = await storedAtFirst();
  const rows = (await library.listed()).map(({ origin, best: { moves }, isCopy }) => [origin, moves, isCopy]);
  expect(rows).toEqual([
    ['own', 116, false],
    ['own', 3, false],
    ['own', 2, true],
  ]);
  expect(await library.storedIds()).toEqual(['first-win', 'test', 'test~a']);
  expect((await library.successorOf('test~b', stored[2])).id).toBe('test');
});

test('a later listing reads no game', async () => {
  const { name, listed } = await storedAtFirst();
  await listed();
  const getAll = vi.spyOn(IDBObjectStore.prototype, 'getAll');
  onTestFinished(() => getAll.mockRestore());
  await newLibrary(name).listed();
  expect(getAll.mock.contexts.map((store) => store.name)).toEqual(['summaries']);
});

test('if storage refuses the removal, the games are listed and it is done next time', async () => {
  const library = await storedAtFirst();
  const refusal = vi.spyOn(IDBObjectStore.prototype, 'delete').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError');
  });
  onTestFinished(() => refusal.mockRestore());
  expect(await library.listed()).toHaveLength(7);
  refusal.mockRestore();
  expect(await library.listed()).toHaveLength(3);
});
