import { describe, expect, test, vi } from 'vitest';
import { restoredSettings, writeBackup } from '../../src/features/backup/model/backup.ts';
import { readInputs } from '../../src/features/backup/model/importing.ts';
import { DEFAULT_SETTINGS } from '../../src/game/index.ts';
import { PRESETS } from '../../src/rules/index.ts';
import { makeGameJson } from '../../src/share/index.ts';
import { helped, newGame, play, someGames, timedGame, unwrap, vector } from '../support/games.ts';
import { newLibrary } from '../support/library.ts';

const shown = (library) => library.listing.get().listing;
const idsOf = (games) => games.map(({ id }) => id);

async function backupOf(library, onTable = newGame(1)) {
  const backup = await writeBackup(library, { settings: DEFAULT_SETTINGS, onTable, onProgress() {} });
  return { ...backup, found: unwrap(await readInputs([new Blob(backup.content)], () => {})) };
}

describe('the listing', () => {
  test('has what is stored, saved since and still unsaved, and leaves out untouched deals', async () => {
    const library = newLibrary();
    await library.merge(someGames().slice(0, 2));
    await library.save(timedGame('saved', 'gaps: a win', 7));
    await library.save(timedGame('untouched', 'gaps: a win', 8, { cut: 119 }));
    library.setUnsaved([timedGame('unsaved', 'gaps: a win', 9, { cut: 118 })]);
    expect(idsOf(shown(library).games)).toEqual(['unsaved', 'saved', 'loss', 'first-win']);
  });

  test('follows another tab while it is watched', async () => {
    const library = newLibrary();
    const stop = library.listing.subscribe(() => {});
    await newLibrary(library.name).save(someGames()[0]);
    await vi.waitFor(() => expect(idsOf(shown(library).games)).toEqual(['first-win']));
    stop();
  });

  test('keeps a deleted game apart until it is put back, here or by a restore', async () => {
    const library = newLibrary();
    const games = someGames();
    await library.merge(games);
    await Promise.all([
      library.remove('loss'),
      library.remove('loss'),
      library.remove('open'),
      library.remove('never-stored'),
    ]);
    expect([shown(library).games.length, idsOf(shown(library).deleted)]).toEqual([3, ['loss', 'open']]);
    await library.putBack('loss');
    await library.merge([games[4]]);
    expect([shown(library).games.length, shown(library).deleted]).toEqual([5, []]);
  });
});

describe('help that the player has seen', () => {
  const peek = helped(timedGame('peek', 'gaps: a win', 1, { cut: 118 }), 'solution');
  const win = timedGame('win', 'gaps: a win', 2);

  test('outlives the deletion of its game, and travels in a backup', async () => {
    const [library, other] = [newLibrary(), newLibrary()];
    await library.merge([peek]);
    await library.remove('peek');
    await library.save(win);
    const { games, found } = await backupOf(library);
    await other.merge(found.backups.games);
    expect(games).toBe(1);
    for (const device of [library, other]) {
      expect(await device.listed()).toMatchObject([{ id: 'win', help: 'assisted' }]);
      expect(await device.figures()).toMatchObject({ games: 1, assistedWins: 1, records: [] });
    }
  });

  test('leaves nothing behind when the game is put back, or was a friend’s', async () => {
    const library = newLibrary();
    await library.merge([peek]);
    await library.keep([{ ...peek, id: 'theirs' }]);
    for (const id of ['peek', 'shared-theirs']) await library.remove(id);
    await library.putBack('peek');
    expect(await library.storedIds()).toEqual(['peek']);
  });
});

describe('a backup', () => {
  test('holds unsaved play in place of the stored log, and no untouched deal', async () => {
    const library = newLibrary();
    await library.merge([play(newGame(2), '9C'), newGame(1, undefined, 'untouched')]);
    library.setUnsaved([play(newGame(2), '9C 2D/2')]);
    const other = newLibrary();
    await other.merge((await backupOf(library)).found.backups.games);
    expect(await other.logs()).toEqual([play(newGame(2), '9C 2D/2')]);
  });

  test('holds the game on the table when storage does not answer', async () => {
    const failing = { ...newLibrary(), storedIds: () => Promise.reject(new Error('refused')) };
    expect(await backupOf(failing, play(newGame(2), '9C'))).toMatchObject({ games: 1, isPartial: true });
  });

  const { gaps, montana, spaces } = PRESETS;
  test.each([
    ['rules chosen since', { rules: montana, rulesChosenAt: 9 }, { rules: spaces, rulesChosenAt: 5 }, montana],
    ['the default, chosen since', { rules: gaps, rulesChosenAt: 9 }, { rules: spaces, rulesChosenAt: 5 }, gaps],
    ['rules chosen without a time', { rules: montana }, { rules: spaces }, montana],
    ['rules chosen before', { rules: montana, rulesChosenAt: 1 }, { rules: spaces, rulesChosenAt: 5 }, spaces],
    ['no choice yet', {}, { rules: spaces }, spaces],
    ['the default, played without a time', {}, { rules: spaces }, gaps, true],
  ])('brings its theme, and its rules only if they are newer: %s', (_, here, backedUp, rules, hasPlayed = false) => {
    const restored = restoredSettings(
      { ...DEFAULT_SETTINGS, ...here },
      { ...DEFAULT_SETTINGS, theme: 'dark', changedAt: 3, ...backedUp },
      hasPlayed,
    );
    expect(restored).toMatchObject({ theme: 'dark', rules });
  });
});

test('inputs are sorted by what can be done with them, and one bad input refuses them all', async () => {
  const inputs = [vector('gaps: a win').log, new Blob([makeGameJson(newGame(1))]), '#deal=7'];
  const found = unwrap(await readInputs(inputs, () => {}));
  expect([found.games.length, found.deal.deal, found.backups]).toEqual([2, 7, undefined]);
  expect((await readInputs([...inputs, 'hello'], () => {})).error).toEqual({
    input: 'hello',
    cause: { code: 'unrecognised' },
  });
});
