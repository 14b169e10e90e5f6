import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { writeBackup } from '../../../src/features/backup/model/backup.ts';
import { exchange } from '../../../src/features/backup/model/fileExchange.ts';
import { readInputs } from '../../../src/features/backup/model/reading.ts';
import { restoreBackups } from '../../../src/features/backup/model/restoring.ts';
import { withChoices } from '../../../src/game/index.ts';
import { gameKey } from '../../../src/library/deletionNotes.ts';
import { MAX_TEXT_BYTES, readImport } from '../../../src/share/index.ts';
import { fixture, newGame, play, someGames, timedGame, unwrap } from '../../support/games.ts';
import { exported } from '../../support/releases.ts';
import { newStores } from '../../support/stores.ts';

const ignore = () => {};
const backupsIn = async (input) => unwrap(await readInputs([input], ignore)).backups;
const receive = async (device, link) => device.transfers.receive(await backupsIn(link));

async function send(device, kind = 'whole') {
  const { fragment, noteSent } = await device.transfers.write(kind);
  noteSent();
  return `https://example.org/#${fragment}`;
}

const carry = async (from, to, kind) => receive(to, await send(from, kind));
const idsOn = async ({ library }) => (await library.listed()).map(({ id }) => id).sort();
/** Copies of a game have different ids on different devices. */
const playOn = async ({ library }) =>
  (await library.listed()).map(({ deal, playedAt, fingerprint }) => `${deal} ${playedAt} ${fingerprint}`).sort();
const win = (id, cut = 0, day = 1) => timedGame(id, 'gaps: a win', day, { cut });

async function deviceWith(games) {
  const device = newStores();
  await device.library.merge(games);
  return device;
}

describe('a transfer', () => {
  test('brings games, puzzles and settings in half of a backup’s size, and a second time nothing', async () => {
    const [a, b] = [newStores(), newStores()];
    await restoreBackups(a, await backupsIn(exported('backup.json')));
    const link = await send(a);
    expect(link.length).toBeLessThan(new Blob((await writeBackup(a, ignore)).content).size / 2);
    expect(await receive(b, link)).toMatchObject({ added: 8, deleted: [], lacksEarlier: false });
    expect(await b.library.listed()).toEqual(await a.library.listed());
    expect([await b.puzzleStore.all(), b.settings.get()]).toEqual([await a.puzzleStore.all(), a.settings.get()]);
    expect(await receive(b, link)).toMatchObject({ added: 0, extended: 0, puzzles: 0 });
  });

  test('can hold only what is new, whatever the clock says, and tells of one that was missed', async () => {
    const [a, b] = [await deviceWith([win('one', 50, 9)]), newStores()];
    await carry(a, b);
    await a.library.merge([win('two', 0, 1)]);
    const missed = await send(a, 'changes');
    await a.library.merge([win('one', 0, 9)]);
    const last = await send(a, 'changes');
    expect(await receive(b, last)).toMatchObject({ added: 0, extended: 1, unchanged: 0, lacksEarlier: true });
    expect(await receive(b, missed)).toMatchObject({ added: 1, unchanged: 0, lacksEarlier: false });
    expect(await carry(a, b, 'changes')).toMatchObject({ added: 0, unchanged: 0, lacksEarlier: false });
  });

  test('tells of a changed setting, and of a game that went two ways', async () => {
    const begun = play(newGame(2), '9C');
    const [a, b] = [await deviceWith([play(begun, '2D/2')]), await deviceWith([play(begun, '5D')])];
    expect(await carry(a, b)).toMatchObject({ added: 1, parted: 1, hasSettings: false });
    a.settings.replace(withChoices(a.settings.get(), { theme: 'light' }, 5));
    expect(await carry(a, b)).toMatchObject({ added: 0, parted: 0, hasSettings: true });
  });

  test('is refused with its cause if it is cut or changed anywhere', async () => {
    const link = await send(await deviceWith(someGames()));
    const start = link.indexOf('=') + 1;
    for (let place = start + 1; place < link.length - 1; place += 97) {
      const changed = link.slice(0, place) + (link[place] === '0' ? '1' : '0') + link.slice(place + 1);
      expect((await readImport(changed)).error).toEqual({ code: 'damaged-link' });
      expect((await readImport(link.slice(0, place))).error).toEqual({ code: 'cut-short', form: 'link' });
    }
  });

  test('is read across line breaks, in capitals, and in a file too large for a log', async () => {
    const link = await send(await deviceWith(someGames()));
    const forms = [link.replace(/.{70}/g, '$&\r\n'), link.toUpperCase(), `${link}\n${' '.repeat(MAX_TEXT_BYTES)}`];
    for (const form of forms) expect((await backupsIn(form)).games).toHaveLength(5);
  });
});

describe('a deletion', () => {
  test('travels, and the game does not come back from an older transfer', async () => {
    const [a, b] = [await deviceWith([win('one'), win('two', 0, 2)]), newStores()];
    const older = await send(a);
    await receive(b, older);
    await b.table.remove('one');
    expect(await receive(b, older)).toMatchObject({ added: 0 });
    expect(await carry(b, a)).toMatchObject({ deleted: [expect.any(String)] });
    await receive(a, older);
    expect([await idsOn(a), await idsOn(b)]).toEqual([['two'], ['two']]);
  });

  test.each([
    ['an earlier state of the game goes', win('one', 60), 1],
    ['play that went further stays', win('one', 10), 0],
    ['play that went another way stays', play(win('one', 60), 'undo'), 0],
  ])('%s', async (_, there, deleted) => {
    const [a, b] = [await deviceWith([win('one', 30)]), await deviceWith([there])];
    await a.table.remove('one');
    expect((await carry(a, b)).deleted).toHaveLength(deleted);
    await carry(b, a);
    expect([await idsOn(a), await idsOn(b)]).toEqual(Array(2).fill(deleted ? [] : ['one']));
  });

  test('of a friend’s copy leaves the player’s own game', async () => {
    const [a, b] = [newStores(), await deviceWith([win('one')])];
    await a.library.keep([win('one')]);
    await a.table.remove('shared-one');
    expect(await carry(a, b)).toMatchObject({ deleted: [] });
  });

  test.each([
    ['Undo where it was made', ({ a }) => a.table.putBack('one')],
    ['Undo where it arrived', ({ b }) => b.table.putBack('one')],
    ['restoring a backup', async ({ a, backup }) => restoreBackups(a, await backupsIn(backup))],
  ])('is taken back everywhere by %s', async (_, bringBack) => {
    const [a, b] = [await deviceWith([win('one')]), newStores()];
    const backup = new Blob((await writeBackup(a, ignore)).content);
    await carry(a, b);
    await carry(b, a);
    await a.table.remove('one');
    const deletion = await send(a, 'changes');
    await receive(b, deletion);
    await bringBack({ a, b, backup });
    await carry(a, b, 'changes');
    await carry(b, a, 'changes');
    await receive(b, deletion);
    expect([await idsOn(a), await idsOn(b)]).toEqual([['one'], ['one']]);
  });

  test('is in no backup', async () => {
    const a = await deviceWith([win('one')]);
    await a.table.remove('one');
    expect(JSON.parse(await new Blob((await writeBackup(a, ignore)).content).text()).games).toEqual([]);
  });
});

test('devices agree after any play and deletions, whatever the order in which their transfers are opened', async () => {
  const states = ['9C', '9C 5D', '9C 5D undo', '9C 2D/2', '9C 2D/2 undo'];
  const act = fc.record({
    device: fc.nat(2),
    kind: fc.constantFrom('play', 'play', 'delete', 'whole', 'changes', 'open', 'open'),
    pick: fc.nat(50),
  });
  const property = fc.asyncProperty(fc.array(act, { minLength: 12, maxLength: 24 }), async (acts) => {
    const devices = [newStores(), newStores(), newStores()];
    const links = [];
    for (const { device: place, kind, pick } of acts) {
      const device = devices[place];
      const ids = await idsOn(device);
      const game = play(newGame(2, undefined, `game${pick % 2}`), states[pick % 5]);
      const wasDeleted = (await device.library.storedIds()).some((id) => id.includes(gameKey(game.id)));
      if (kind === 'play' && !wasDeleted) await device.library.merge([game]);
      else if (kind === 'delete' && ids.length > 0) await device.table.remove(ids[pick % ids.length]);
      else if (kind === 'open' && links.length > 0) await receive(device, links[pick % links.length]);
      else if (kind === 'whole' || kind === 'changes') links.push(await send(device, kind));
    }
    for (const device of devices) links.push(await send(device, 'changes'));
    const orders = [links, links.toReversed(), [...links.slice(2), ...links]];
    for (const [place, device] of devices.entries()) for (const link of orders[place]) await receive(device, link);
    const [first, ...others] = await Promise.all(devices.map(playOn));
    expect(others).toEqual([first, first]);
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});

describe('a shared file', () => {
  function sharedFile(text = '') {
    const file = {
      text,
      writes: 0,
      read: async () => new File([file.text], 'gaps.txt', { lastModified: file.writes }),
    };
    return Object.assign(file, {
      write: async (fragment) => Object.assign(file, { text: `#${fragment}`, writes: file.writes + 1 }),
    });
  }

  test('gives both devices everything, and is then left alone', async () => {
    const devices = [await deviceWith([win('one', 30), win('two')]), await deviceWith([play(win('one', 60), 'undo')])];
    devices[1].settings.replace(withChoices(devices[1].settings.get(), { theme: 'dark' }, 5));
    const [file, agreed] = [sharedFile(), []];
    for (const turn of [0, 1, 0, 1, 0, 1])
      agreed[turn] = unwrap(await exchange(devices[turn].transfers, file, agreed[turn])).agreed;
    expect(await playOn(devices[0])).toEqual(await playOn(devices[1]));
    expect([(await idsOn(devices[0])).length, devices[0].settings.get().theme, file.writes]).toEqual([3, 'dark', 2]);
  });

  test('fills a device whose storage was cleared, and is not emptied by it', async () => {
    const file = sharedFile();
    const { agreed } = unwrap(await exchange((await deviceWith([win('one')])).transfers, file));
    const cleared = newStores();
    await exchange(cleared.transfers, file, agreed);
    expect([await idsOn(cleared), file.writes]).toEqual([['one'], 1]);
  });

  test('is never written over if it is cut, or holds something else', async () => {
    const device = await deviceWith([win('one')]);
    for (const text of [(await send(device)).slice(0, -9), 'Milk, eggs', exported('backup.json')]) {
      const file = sharedFile(text);
      expect([(await exchange(device.transfers, file)).ok, file.writes]).toEqual([false, 0]);
    }
  });
});

test('a transfer of version 1 brings its game, and deletes the other', async () => {
  const device = await deviceWith([win('deleted', 100, 2)]);
  expect(await receive(device, fixture('frozen/transfer-v1.txt'))).toMatchObject({
    added: 1,
    deleted: [expect.any(String)],
  });
  expect(await idsOn(device)).toEqual(['kept']);
});
