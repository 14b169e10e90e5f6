import 'fake-indexeddb/auto';
import { openDB } from 'idb';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { LESSONS } from '../../../src/features/puzzles/model/lessons.ts';
import { createPuzzles } from '../../../src/features/puzzles/model/puzzles.ts';
import { DEFAULT_SETTINGS } from '../../../src/game/index.ts';
import { createPuzzleLogs } from '../../../src/play/puzzleLogs.ts';
import { PRESETS } from '../../../src/rules/index.ts';
import { BACKUP_CLOSING, backupOpening, makePuzzleCode, readImport, readPuzzleCode } from '../../../src/share/index.ts';
import { makePuzzle } from '../../../src/solver/index.ts';
import { openPuzzleStore } from '../../../src/store/puzzleStore.ts';
import { unwrap } from '../../support/games.ts';
import { refusalOf, savedAs } from '../../support/imports.ts';
import { newLibrary } from '../../support/library.ts';
import { attemptLog, carelessGame, generated } from '../../support/puzzles.ts';
import { storedBy73aa4f0 } from '../../support/releases.ts';

const { posed, wrong } = generated(1, 1);
const logs = [
  attemptLog('one', posed, 1e6, [{ type: 'played', step: wrong, depth: 0 }, 'missed']),
  ...[3, 4, 5].flatMap((deal) => carelessGame(deal, PRESETS.mini).found),
];
const { signal } = new AbortController();
const stores = [];
afterEach(() => {
  for (const store of stores.splice(0)) store.close();
});

let devices = 0;
function newDevice() {
  const name = `puzzles-${devices++}`;
  const device = { name, written: undefined, isRefusing: false };
  const journal = { read: () => device.written, write: (value) => (device.written = structuredClone(value)) };
  device.openPage = async () => {
    const store = openPuzzleStore(name);
    stores.push(store);
    const merge = (added) => (device.isRefusing ? Promise.reject(new Error('full')) : store.merge(added));
    const kept = createPuzzleLogs({ ...store, merge }, journal);
    await kept.load();
    return createPuzzles(
      { makePuzzle: async (level, seed) => makePuzzle(level, seed % 5) },
      kept,
      newLibrary(),
      () => {},
    );
  };
  device.whenSaved = () => vi.waitFor(() => expect(device.written).toEqual({}));
  return device;
}

describe('on one device', () => {
  test('the open puzzle comes back after a reload, also by its link, until it is solved or skipped', async () => {
    const device = newDevice();
    const { id, puzzle } = await (await device.openPage()).begin({ source: 'rated' }, signal);
    await device.whenSaved();
    const page = await device.openPage();
    expect((await page.begin({ source: 'rated' }, signal)).id).toBe(id);
    expect((await page.begin({ source: 'link', puzzle }, signal)).id).toBe(id);
    page.record(id, { type: 'skipped' });
    expect((await page.begin({ source: 'rated' }, signal)).id).not.toBe(id);
    expect(page.get().tries).toMatchObject([{ id, isRight: false }]);
  });

  test('a miss in a tab that closed before storing it counts in the tab that stays', async () => {
    const device = newDevice();
    const staying = await device.openPage();
    const { id } = await staying.begin({ source: 'rated' }, signal);
    await device.whenSaved();
    const closing = await device.openPage();
    device.isRefusing = true;
    closing.record(id, { type: 'missed' });
    await new Promise((resolve) => setTimeout(resolve, 5));
    staying.record(id, { type: 'solved' });
    expect(staying.get().tries).toMatchObject([{ id, isRight: false }]);
  });

  test('a miss that the database refused outlives a reload', async () => {
    const device = newDevice();
    device.isRefusing = true;
    const page = await device.openPage();
    page.record((await page.begin({ source: 'rated' }, signal)).id, { type: 'missed' });
    await vi.waitFor(() => expect(page.get().hasStorageProblem).toBe(true));
    device.isRefusing = false;
    await device.openPage();
    await device.whenSaved();
    expect((await device.openPage()).get()).toMatchObject({ tries: [{ isRight: false }], hasStorageProblem: false });
  });

  test('a miss that the database refused is stored unasked once it can be', async () => {
    const device = newDevice();
    device.isRefusing = true;
    const page = await device.openPage();
    page.record((await page.begin({ source: 'rated' }, signal)).id, { type: 'missed' });
    await vi.waitFor(() => expect(page.get().hasStorageProblem).toBe(true));
    device.isRefusing = false;
    await vi.waitFor(() => expect(page.get().hasStorageProblem).toBe(false), 10_000);
    expect(device.written).toEqual({});
    expect((await device.openPage()).get().tries).toMatchObject([{ isRight: false }]);
  });

  test('a miss is in web storage before the database has answered', async () => {
    const device = newDevice();
    const page = await device.openPage();
    const { id } = await page.begin({ source: 'rated' }, signal);
    await device.whenSaved();
    page.record(id, { type: 'missed' });
    expect(Object.values(device.written)).toMatchObject([[{ id, events: [{}, { type: 'missed' }] }]]);
  });

  test('the miss that 73aa4f0 left unsaved is stored', async () => {
    const device = newDevice();
    const left = JSON.parse(storedBy73aa4f0.localStorage['gaps.unsaved-puzzles']);
    device.written = left;
    await device.openPage();
    await device.whenSaved();
    expect([...(await device.openPage()).logs.get().logs.values()]).toEqual(left);
  });

  test('another tab hears of a miss', async () => {
    const device = newDevice();
    const [one, other] = [await device.openPage(), await device.openPage()];
    one.record((await one.begin({ source: 'rated' }, signal)).id, { type: 'missed' });
    await vi.waitFor(() => expect(other.get().tries).toEqual(one.get().tries));
  });

  test('a damaged event costs only itself, and a newer log is left as it is', async () => {
    const device = newDevice();
    await device.openPage();
    const database = await openDB(device.name);
    const newer = { v: 2, id: 'newer', events: [] };
    await database.put('logs', { ...logs[0], events: logs[0].events.with(1, null) });
    await database.put('logs', newer);
    const page = await device.openPage();
    expect(page.get().tries).toMatchObject([{ id: 'one', isRight: false }]);
    await page.logs.restore([{ ...logs[0], id: 'newer' }]);
    expect(await database.get('logs', 'newer')).toEqual(newer);
    database.close();
  });
});

describe('a backup', () => {
  const backupOf = (puzzles) => backupOpening(DEFAULT_SETTINGS, 0, 1, puzzles) + BACKUP_CLOSING;

  test.each(Object.keys(savedAs))('saved as %s holds the same logs', async (way) => {
    expect(unwrap(await readImport(savedAs[way](backupOf(logs)))).puzzles).toEqual(logs);
  });

  test('gives two devices the same progress, whichever restores first', async () => {
    const pages = [await newDevice().openPage(), await newDevice().openPage()];
    pages[0].logs.add(logs);
    pages[1].logs.add([attemptLog('two', posed, 5e5, ['solved']), attemptLog('one', posed, 1e6, ['solved'])]);
    const restore = async (from, to) =>
      to.logs.restore(unwrap(await readImport(backupOf([...from.logs.get().logs.values()]))).puzzles);
    for (const [from, to] of [pages, pages.toReversed(), pages]) await restore(from, to);
    const [one, other] = pages.map((page) => page.get());
    expect(one.tries.map(({ id }) => id)).toEqual(['two', 'one']);
    expect([one.tries, one.mistakes]).toEqual([other.tries, other.mistakes]);
  });

  test('with a wrong or newer puzzle is refused by its cause', async () => {
    expect(await refusalOf(backupOf(logs).replace('"missed"', '"lost"'))).toMatch(/Entry 1 .*puzzles.* damaged/);
    expect(await refusalOf(backupOf(logs).replace('"v":1', '"v":2'))).toMatch(/newer version/);
  });
});

describe('a link', () => {
  const { puzzle: mistake } = logs[1].events[0];

  test('holds the position and any mistake, and never the solution', () => {
    for (const { line, ...puzzle } of [posed.puzzle, mistake, LESSONS.two[0], LESSONS.level[0]]) {
      expect(makePuzzleCode({ ...puzzle, line })).toBe(makePuzzleCode(puzzle));
      expect(unwrap(readPuzzleCode(makePuzzleCode(puzzle)))).toEqual(puzzle);
    }
  });

  test('is found within a message, and refused when cut short or changed', async () => {
    const link = `https://example.org/#/puzzles/${makePuzzleCode(mistake)}`;
    expect(unwrap(await readImport(`Try this: ${link}. Good luck!`)).puzzle.mistake).toBe(mistake.mistake);
    expect(await refusalOf(link.slice(0, -5))).toMatch(/cut short/);
    expect(await refusalOf(link.replace(/.(?=.{12}$)/, (digit) => (digit === '0' ? '1' : '0')))).toMatch(/damaged/);
  });
});
