import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { dueOf } from '../../../src/features/puzzles/model/mistakes.ts';
import { createPuzzles } from '../../../src/features/puzzles/model/puzzles.ts';
import { freshStartNotes } from '../../../src/library/marks.ts';
import { parsePuzzleLog } from '../../../src/puzzles/index.ts';
import { PRESETS } from '../../../src/rules/index.ts';
import { makePuzzle } from '../../../src/solver/index.ts';
import { timedGame } from '../../support/games.ts';
import { newLibrary } from '../../support/library.ts';
import { carelessGame } from '../../support/puzzles.ts';
import { newStores } from '../../support/stores.ts';

const { signal } = new AbortController();
const day = (number, hour = 9) => new Date(2026, 2, number, hour).getTime();
const game = timedGame('lost', 'gaps: a loss', 1);
const found = [3, 4, 5]
  .flatMap((deal) => carelessGame(deal, PRESETS.mini).found)
  .map((log) => ({ ...log, events: [{ ...log.events[0], at: game.events[0].at }] }));
/** As an earlier release would pass them on. */
const stripped = (logs) => logs.map((log) => ({ ...log, events: log.events.map(({ turn, cost, ...event }) => event) }));

beforeEach(() => vi.useFakeTimers({ toFake: ['Date'], now: day(10) }));
afterEach(() => vi.useRealTimers());

async function deviceWith(logs = []) {
  const library = newLibrary();
  await library.merge([game]);
  const { puzzleLogs, puzzleStore } = newStores(library);
  const puzzles = createPuzzles({ makePuzzle: async (level) => makePuzzle(level, 1) }, puzzleLogs, library, () => {});
  await puzzles.load();
  await puzzleLogs.restore(logs);
  return {
    ...puzzles,
    library,
    puzzleStore,
    exported: () => [...puzzleLogs.get().logs.values()].map(parsePuzzleLog),
    due: () => dueOf(puzzles.get().mistakes, Date.now()),
    async tryAt(time, source, type) {
      vi.setSystemTime(time);
      const { id } = await puzzles.begin({ source }, signal);
      puzzles.record(id, { type });
      return id;
    },
  };
}

describe('with the clock set back', () => {
  test('tries keep their order, on every device and in any order of merging', async () => {
    const device = await deviceWith();
    const ids = [];
    for (const [date, type] of [
      [9, 'solved'],
      [5, 'skipped'],
      [2, 'solved'],
    ]) {
      ids.push(await device.tryAt(day(date), 'rated', type));
    }
    const { tries } = device.get();
    expect(tries.map(({ id }) => id)).toEqual(ids);
    const copies = [...device.exported(), ...stripped(device.exported())];
    for (const logs of [copies, copies.toReversed()]) expect((await deviceWith(logs)).get().tries).toEqual(tries);
  });

  test('a try after a fresh start counts', async () => {
    const device = await deviceWith();
    await device.tryAt(day(8), 'rated', 'solved');
    await device.library.merge(freshStartNotes([], 'rating', day(9)));
    const id = await device.tryAt(day(2), 'rated', 'solved');
    expect(device.get().tries).toMatchObject([{ id }]);
  });
});

describe('a missed mistake', () => {
  test('is taken up on that day, and posed anew on the next', async () => {
    const device = await deviceWith([found[0]]);
    const id = await device.tryAt(day(10), 'mistake', 'missed');
    expect((await device.begin({ source: 'mistake' }, signal)).id).toBe(id);
    expect(await device.tryAt(day(11), 'mistake', 'solved')).not.toBe(id);
    expect(await device.begin({ source: 'mistake' }, signal)).toBeUndefined();
  });

  test('that stays on show overnight is not asked again on the day it is solved', async () => {
    const device = await deviceWith([found[0]]);
    const id = await device.tryAt(day(10), 'mistake', 'hinted');
    vi.setSystemTime(day(11));
    device.record(id, { type: 'solved' });
    expect(device.get().mistakes).toMatchObject([{ dueAt: day(12, 0) }]);
  });
});

test('mistakes come costliest first, once a review has noted the cost', async () => {
  const device = await deviceWith([...stripped(found), ...found]);
  const costs = found.map(({ events }) => events[0].cost).sort((a, b) => b - a);
  expect(costs[0]).toBeGreaterThan(costs.at(-1));
  expect(device.due().map(({ cost }) => cost)).toEqual(costs);
  expect((await device.begin({ source: 'mistake' }, signal)).puzzle).toEqual(device.due()[0].puzzle);
});

test('a dropped mistake stays away after a second review or a merge, until it is brought back', async () => {
  const device = await deviceWith([found[0]]);
  const { id, puzzle } = await device.begin({ source: 'mistake' }, signal);
  device.dropMistake(puzzle);
  device.logs.add([found[0]]);
  expect(await device.begin({ source: 'mistake' }, signal)).toBeUndefined();
  expect(device.get().dropped).toEqual([puzzle]);
  const dropped = device.exported();
  expect((await deviceWith([found[0], ...dropped])).due()).toEqual([]);
  vi.setSystemTime(day(2));
  device.bringBackMistake(puzzle);
  await device.logs.restore(dropped);
  expect((await device.begin({ source: 'mistake' }, signal)).id).toBe(id);
});

test('the mistakes of a deleted game go with it, and come back with it', async () => {
  const device = await deviceWith(stripped(found));
  await device.begin({ source: 'mistake' }, signal);
  await device.library.remove(game.id);
  expect(await device.begin({ source: 'mistake' }, signal)).toBeUndefined();
  await device.library.putBack(game.id);
  expect(device.due()).toHaveLength(found.length);
});

test('a tab that did not hear what was stored reads it at its next load', async () => {
  const device = await deviceWith();
  await device.puzzleStore.merge(found);
  await device.load();
  expect(device.due()).toHaveLength(found.length);
});
