import { openDB } from 'idb';
import { describe, expect, test, vi } from 'vitest';
import { writeBackup } from '../../../src/features/backup/model/backup.ts';
import { readInputs } from '../../../src/features/backup/model/reading.ts';
import { keepGames, restoreBackups } from '../../../src/features/backup/model/restoring.ts';
import { DEFAULT_SETTINGS } from '../../../src/game/index.ts';
import { PRESETS } from '../../../src/rules/index.ts';
import { makeGameJson } from '../../../src/share/index.ts';
import { commandNamed, helped, newGame, play, someGames, timedGame, unwrap, vector } from '../../support/games.ts';
import { newLibrary, TODAY } from '../../support/library.ts';
import { exported, stillOffered } from '../../support/releases.ts';
import { newStores } from '../../support/stores.ts';

const ignore = () => {};
const refused = () => Promise.reject(new Error('refused'));
const read = async (...inputs) => unwrap(await readInputs(inputs, ignore));
const backupsOf = (games, settings = DEFAULT_SETTINGS) => ({ games, notes: 0, settings: [settings], puzzles: [] });

/** Backs one device up, and restores that on a new one. */
async function carryOver(from) {
  const backup = await writeBackup(from, ignore);
  const to = newStores();
  await restoreBackups(to, (await read(new Blob(backup.content))).backups, ignore);
  return { backup, to };
}

describe('reading', () => {
  const inputs = [vector('gaps: a win').log, new Blob([makeGameJson(newGame(1))]), '#deal=7'];

  test('sorts inputs by what can be done with them', async () => {
    const found = await read(...inputs);
    expect([found.games.length, found.deal.deal, found.backups]).toEqual([2, 7, undefined]);
  });

  test('refuses them all for one bad input', async () => {
    const { error } = await readInputs([...inputs, 'hello'], ignore);
    expect(error).toEqual({ input: 'hello', cause: { code: 'unrecognised' } });
  });

  test('says when a file itself cannot be read', async () => {
    vi.spyOn(Blob.prototype, 'arrayBuffer').mockImplementationOnce(refused);
    expect((await readInputs(inputs, ignore)).error.cause).toEqual({ code: 'unreadable-file' });
  });
});

describe('a backup', () => {
  test('holds unsaved play in place of the stored log, and no untouched deal', async () => {
    const from = newStores();
    await from.library.merge([play(newGame(2), '9C'), newGame(1, undefined, 'untouched')]);
    from.library.setUnsaved([play(newGame(2), '9C 2D/2')]);
    expect(await (await carryOver(from)).to.library.logs()).toEqual([play(newGame(2), '9C 2D/2')]);
  });

  test('holds the help that was seen in a deleted game, and does not count it as a game', async () => {
    const from = newStores();
    const peek = helped(timedGame('peek', 'gaps: a win', 1, { cut: 118 }), 'solution');
    await from.library.merge([peek, timedGame('win', 'gaps: a win', 2)]);
    await from.library.remove('peek');
    const { backup, to } = await carryOver(from);
    expect([backup.games, await to.library.listed()]).toMatchObject([1, [{ id: 'win', best: { help: 'assisted' } }]]);
  });

  test('holds a damaged game as far as it is sound, and says so', async () => {
    const from = newStores();
    await from.library.save(play(newGame(2), '9C'));
    await (await openDB(from.library.name)).put('events', { v: 1, game: 'test', seq: 2, events: [null] });
    const { backup, to } = await carryOver(from);
    expect([backup.incomplete, await to.library.logs()]).toEqual([1, [play(newGame(2), '9C')]]);
  });

  test('holds the game on the table when storage does not answer, and says what it lacks', async () => {
    const from = newStores({ ...newLibrary(), storedIds: refused });
    from.puzzleStore.all = refused;
    from.table.game.send({ type: 'LOAD', game: play(newGame(2), '9C') });
    expect(await writeBackup(from, ignore)).toMatchObject({ games: 1, isPartial: true, lacksPuzzles: true });
  });
});

describe('restoring', () => {
  test('brings games, puzzles and settings, and a second time adds nothing', async () => {
    const stores = newStores();
    const { backups } = await read(exported('backup.json'));
    const tally = await restoreBackups(stores, backups, ignore);
    expect(tally).toEqual({ added: 8, extended: 0, unchanged: 0, unlisted: 0 });
    expect(await restoreBackups(stores, backups, ignore)).toEqual({ ...tally, added: 0, unchanged: 8 });
    const { games, puzzles, settings } = JSON.parse(exported('backup.json'));
    expect(await stores.library.logs()).toMatchObject(games);
    expect(new Set(await stores.puzzleStore.all())).toEqual(new Set(puzzles));
    expect(stores.settings.get()).toMatchObject(stillOffered(settings));
  });

  test('reports how far it came before storage failed, and is mended by restoring again', async () => {
    const stores = newStores();
    const { library } = stores;
    const { events } = timedGame('any', 'gaps: a win', 1);
    const backups = backupsOf(Array.from({ length: 50 }, (_, index) => ({ id: `game-${index}`, events })));
    const { update } = library.store;
    vi.spyOn(library.store, 'update')
      .mockImplementationOnce(update)
      .mockImplementationOnce(update)
      .mockImplementationOnce(refused);
    const report = vi.fn();
    await expect(restoreBackups(stores, backups, report)).rejects.toThrow('refused');
    const stored = (await library.storedIds()).length;
    expect(report.mock.calls).toEqual([0, stored].map((count) => [{ kind: 'restore', stored: count, total: 50 }]));
    expect(await library.unfinishedImport()).toEqual({ kind: 'restore', stored, total: 50 });
    expect(await restoreBackups(stores, backups, ignore)).toMatchObject({ added: 50 - stored, unchanged: stored });
    expect(await library.unfinishedImport()).toBeNull();
  });

  test.each([
    ['an untouched table', [], 'open'],
    ['a game under way', ['9C'], expect.not.stringMatching(/^open$/)],
  ])('puts the game in progress on %s only if it is untouched', async (_, words, id) => {
    const stores = newStores();
    stores.table.deal(2, PRESETS.gaps);
    for (const word of words) stores.table.play(commandNamed(word));
    await restoreBackups(stores, backupsOf(someGames()), ignore);
    expect(stores.table.current().id).toEqual(id);
  });

  const { gaps, montana, spaces } = PRESETS;
  test.each([
    ['rules chosen since', { rules: montana, rulesChosenAt: 9 }, { rules: spaces, rulesChosenAt: 5 }, montana],
    ['the default, chosen since', { rules: gaps, rulesChosenAt: 9 }, { rules: spaces, rulesChosenAt: 5 }, gaps],
    ['rules chosen without a time', { rules: montana }, { rules: spaces }, montana],
    ['rules chosen before', { rules: montana, rulesChosenAt: 1 }, { rules: spaces, rulesChosenAt: 5 }, spaces],
    ['no choice yet', {}, { rules: spaces }, spaces],
    ['the default, played without a time', {}, { rules: spaces }, gaps, someGames()],
  ])('brings its theme, and its rules only if they are newer: %s', async (_, here, backedUp, rules, played = []) => {
    const stores = newStores(newLibrary(), here);
    await stores.library.merge(played);
    const settings = { ...DEFAULT_SETTINGS, theme: 'dark', changedAt: 3, ...backedUp };
    await restoreBackups(stores, backupsOf(someGames(), settings), ignore);
    expect(stores.settings.get()).toMatchObject({ theme: 'dark', rules });
  });
});

describe('keeping', () => {
  const [win] = someGames();

  test('a friend’s backup leaves out the deals they never played', async () => {
    const [library, report] = [newLibrary(), vi.fn()];
    await keepGames(library, { games: [win, newGame(1)], now: TODAY, isBackup: true }, report);
    expect(await library.listed()).toMatchObject([{ origin: 'shared', best: { moves: 116 } }]);
    expect(report).toHaveBeenLastCalledWith({ kind: 'keep', stored: 2, total: 2 });
  });

  test('one game reports no progress', async () => {
    const report = vi.fn();
    expect(await keepGames(newLibrary(), { games: [win], now: TODAY }, report)).toMatchObject({ added: 1 });
    expect(report).not.toHaveBeenCalled();
  });
});
