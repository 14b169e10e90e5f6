import { openDB } from 'idb';
import { describe, expect, onTestFinished, test } from 'vitest';
import { writeBackup } from '../../src/features/backup/model/backup.ts';
import { parseSettings, summarize } from '../../src/game/index.ts';
import { makeGameJson, makeTextLog } from '../../src/share/index.ts';
import { openPuzzleStore } from '../../src/store/puzzleStore.ts';
import { openReviewStore } from '../../src/store/reviewStore.ts';
import { newLibrary } from '../support/library.ts';
import { createDatabases, exported, stillOffered, storedAtFirst, storedBy73aa4f0 } from '../support/releases.ts';
import { newStores } from '../support/stores.ts';

let serial = 0;

/** A fresh copy of one database of a release. */
async function copyOf(release, original) {
  const database = release.databases.find(({ name }) => name === original);
  const name = `release-${serial++}`;
  await createDatabases([{ ...database, name }]);
  return { name, rows: (store) => database.stores.find((one) => one.name === store).rows.map(({ value }) => value) };
}

describe.each([
  ['the first releases', storedAtFirst],
  ['73aa4f0', storedBy73aa4f0],
])('what was stored by %s', (_, release) => {
  test('opens with every event of every game, and no record is changed', async () => {
    const { name, rows } = await copyOf(release, 'gaps');
    const library = newLibrary(name);
    await library.listed();
    for (const { id } of rows('summaries')) {
      const events = rows('events').flatMap((record) => (record.game === id ? record.events : []));
      const { status, game } = await library.open(id);
      expect([status, game.events]).toEqual(['whole', events]);
    }
    expect(await (await openDB(name)).getAll('events')).toEqual(rows('events'));
  });

  test('is listed with the figures that it had', async () => {
    const { name, rows } = await copyOf(release, 'gaps');
    const figures = ({ id, deal, rules, origin, outcome, moves, shuffles, clock }) =>
      JSON.stringify([id, deal, rules, origin, outcome, moves, shuffles, clock]);
    const listed = await newLibrary(name).listing.refresh();
    expect(listed.map((game) => figures({ ...game, ...game.results.at(-1) })).sort()).toEqual(
      rows('summaries').map(figures).sort(),
    );
  });

  test('keeps every setting', () => {
    const settings = JSON.parse(release.localStorage['gaps.settings']);
    expect(parseSettings(settings)).toMatchObject(stillOffered(settings));
  });
});

describe('what was stored by 73aa4f0', () => {
  test('ends each game on the same line, so that its review still belongs to it', async () => {
    const { name, rows } = await copyOf(storedBy73aa4f0, 'gaps');
    const board = ({ id, fingerprint, board }) => ({ id, fingerprint, board });
    expect((await newLibrary(name).logs()).map(summarize).map(board)).toEqual(rows('summaries').map(board));
  });

  test('lists a copy as one, a challenge with its sender, and no trace', async () => {
    const games = await newLibrary((await copyOf(storedBy73aa4f0, 'gaps')).name).listed();
    expect(games).toHaveLength(9);
    expect(games.filter(({ isCopy }) => isCopy).map(({ id }) => id)).toEqual(['forked']);
    expect(games.flatMap(({ sender }) => sender ?? [])).toEqual(['Zoë']);
  });

  test('opens a long game from its pack', async () => {
    const { name } = await copyOf(storedBy73aa4f0, 'gaps');
    const library = newLibrary(name);
    const whole = await library.open('long');
    await (await openDB(name)).delete('events', ['long', 500]);
    expect(await library.rawRecords('long')).toHaveLength(1001);
    expect(await library.open('long')).toEqual(whole);
  });

  test('has its scores, and leaves its reviews to be made again', async () => {
    const { name, rows } = await copyOf(storedBy73aa4f0, 'gaps-reviews');
    const store = openReviewStore(name);
    expect([...(await store.scores()).values()]).toEqual(rows('scores'));
    for (const { key } of rows('reviews')) expect(await store.get(key)).toBeUndefined();
  });

  test('has its puzzles', async () => {
    const { name, rows } = await copyOf(storedBy73aa4f0, 'gaps-puzzles');
    const store = openPuzzleStore(name);
    onTestFinished(store.close);
    expect(await store.all()).toEqual(rows('logs'));
  });

  test('is exported byte for byte as it was then', async () => {
    const library = newLibrary((await copyOf(storedBy73aa4f0, 'gaps')).name);
    for (const version of ['v1', 'v2']) {
      const json = exported(`game-${version}.json`);
      const { game } = await library.open(JSON.parse(json).games[0].id);
      expect([makeGameJson(game), makeTextLog(game)]).toEqual([json, exported(`log-${version}.txt`)]);
    }
    // The long game was played after the backup.
    await library.remove('long');
    const { settings, puzzles } = JSON.parse(exported('backup.json'));
    const stores = newStores(library);
    stores.settings.replace(settings);
    await stores.puzzleLogs.restore(puzzles);
    const { content } = await writeBackup(stores, () => {});
    expect(await new Blob(content).text()).toBe(exported('backup.json'));
  });
});
