import { setTimeout } from 'node:timers/promises';
import {
  button,
  downloadOf,
  expect,
  fact,
  goTo,
  notice,
  openDeal,
  test,
  tile,
  whenFullyStarted,
} from '../support/browser/app.ts';
import { expectBoard, typeLine } from '../support/browser/board.ts';
import { breakDates, storageSwitch } from '../support/browser/faults.ts';
import { rowAction, rows } from '../support/browser/progress.ts';
import { expectStored, restore, storedEvents, withDatabase } from '../support/browser/storage.ts';
import { newGame, play, someGames, vector } from '../support/games.ts';

const after = (words) => play(newGame(2), words);

test('with storage full, play goes on under a notice, exports, and catches up', async ({ page, context, server }) => {
  const devtools = await context.newCDPSession(page);
  const origin = server.url.slice(0, -1);
  await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await page.goto('./#deal=2');
  await expect(notice(page, 'Not saved')).toBeVisible();
  await typeLine(page, '9C 2D/2');
  await expect(notice(page, 'storage is full')).toBeVisible();
  const rescued = JSON.parse(await downloadOf(page, button(page, 'Export')));
  expect(rescued.games[0].events.map(({ move }) => move)).toEqual([undefined, '9C', '2D/2']);
  await devtools.send('Storage.overrideQuotaForOrigin', { origin });
  await expect(notice(page, 'Everything is saved again')).toBeVisible();
  await page.reload();
  await expectBoard(page, after('9C 2D/2'));
});

test('with storage refused from the start, two games wait in memory until Retry', async ({ page }) => {
  const storage = await storageSwitch(page, { refusedFromStart: true });
  await openDeal(page, 2);
  await typeLine(page, '9C');
  await openDeal(page, 1);
  await typeLine(page, 'QC');
  await expect(notice(page, 'the latest moves of 2 games')).toBeVisible();
  await goTo(page, '#/history');
  await expect(page.getByText('Your saved games could not be read')).toBeVisible();
  await button(notice(page, 'Not saved'), 'Try again').evaluate((retry) => {
    window.storage.refused = false;
    retry.click();
  });
  await expect(page.getByRole('article')).toHaveCount(2);
  await storage.disconnect();
  await page.goBack();
  await expectBoard(page, play(newGame(1), 'QC'));
});

test('a deleted game stays deleted when a reload overtakes the database', async ({ page }) => {
  await restore(page, someGames().slice(0, 2));
  await goTo(page, '#/history');
  await expect(page.getByRole('article')).toHaveCount(2);
  // A transaction that never ends holds up the deletion for as long as this page lives.
  await page.evaluate(async () => {
    const opening = indexedDB.open('gaps');
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    const events = opening.result.transaction('events').objectStore('events');
    const hold = () => events.count().addEventListener('success', hold);
    hold();
  });
  await rowAction(page, rows(page).first(), 'Delete');
  await expect(button(page, 'Undo delete')).toBeVisible();
  await page.reload();
  await expect(page.getByRole('article')).toHaveText([/Won/]);
});

test('a dropped connection is reopened without a word', async ({ page }) => {
  const storage = await storageSwitch(page);
  await openDeal(page, 2);
  await storage.disconnect();
  await typeLine(page, '9C');
  await expectStored(page, 2);
  await expect(page.locator('.notice')).toHaveCount(0);
});

test('storage cleared in mid-game gets the whole game back with the next move', async ({ page, context, server }) => {
  await openDeal(page, 2);
  await typeLine(page, '9C 2D/2');
  await expectStored(page, 3);
  const devtools = await context.newCDPSession(page);
  await devtools.send('Storage.clearDataForOrigin', { origin: server.url.slice(0, -1), storageTypes: 'indexeddb' });
  await typeLine(page, '6S');
  await expectStored(page, 4);
  await page.reload();
  await expectBoard(page, after('9C 2D/2 6S'));
});

test('a move made before the page has heard that its storage was cleared is saved', async ({
  page,
  context,
  server,
}) => {
  await openDeal(page, 2);
  await typeLine(page, '9C 2D/2');
  await expectStored(page, 3);
  const devtools = await context.newCDPSession(page);
  await page.keyboard.type('6');
  const busy = page.evaluate(() => {
    for (const end = performance.now() + 1000; performance.now() < end; );
    document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 's', code: 'KeyS', bubbles: true }));
  });
  await setTimeout(100);
  await devtools.send('Storage.clearDataForOrigin', { origin: server.url.slice(0, -1), storageTypes: 'indexeddb' });
  await busy;
  await expectStored(page, 4);
  await page.reload();
  await expectBoard(page, after('9C 2D/2 6S'));
});

test('a database whose creation is cut off is created at the next try', async ({ page }) => {
  await page.addInitScript(() => {
    const { createObjectStore } = IDBDatabase.prototype;
    IDBDatabase.prototype.createObjectStore = function (...args) {
      IDBDatabase.prototype.createObjectStore = createObjectStore;
      const store = this.createObjectStore(...args);
      store.count().onsuccess = () => store.transaction.abort();
      return store;
    };
  });
  await openDeal(page, 2);
  await typeLine(page, '9C');
  await expectStored(page, 2);
  await expect(page.locator('.notice')).toHaveCount(0);
});

test('a damaged game opens up to its last good event, exports raw, and is left as it is', async ({ page }) => {
  await restore(page, someGames());
  await openDeal(page, 2);
  for (const [index, word] of ['9C', '2D/2', '6S'].entries()) {
    await typeLine(page, word);
    await expectStored(page, index + 2);
  }
  const { current } = await withDatabase(page);
  await withDatabase(page, ({ events }, game) => events.put({ v: 1, game, seq: 2, events: '<i>scrambled' }), current);
  await page.reload();
  await expect(notice(page, 'opened as far as it could be read')).toBeVisible();
  await expectBoard(page, after('9C'));
  expect(JSON.parse(await downloadOf(page, button(page, 'Export its record')))[2].events).toBe('<i>scrambled');
  const damaged = await storedEvents(page, current);
  await typeLine(page, '5D');
  await expect.poll(async () => (await withDatabase(page)).current).not.toBe(current);
  await page.reload();
  await expectBoard(page, after('9C 5D'));
  expect(await storedEvents(page, current)).toEqual(damaged);
  await goTo(page, '#/statistics');
  await expect(tile(page, 'Wins')).toHaveText('3');
});

test('lost and damaged summaries are rebuilt, and unopenable games spare the rest', async ({ page }) => {
  await restore(page, someGames());
  const before = await withDatabase(page);
  await withDatabase(page, ({ summaries, events }) => {
    summaries.clear();
    summaries.put({ id: 'loss', v: 1, outcome: 'won' });
    events.add({ v: 1, game: 'ruined', seq: 0, events: [null] });
    events.add({ v: 99, game: 'from-the-future', seq: 0, anything: true });
  });
  await goTo(page, '#/history');
  await expect(page.getByText('5 games', { exact: true })).toBeVisible();
  await expect(page.getByText('too damaged to open')).toBeVisible();
  await expect(page.getByText('saved by a newer version')).toBeVisible();
  const rebuilt = await withDatabase(page);
  expect(rebuilt.summaries).toEqual(before.summaries);
  expect(rebuilt.events).toContainEqual({ v: 99, game: 'from-the-future', seq: 0, anything: true });
});

test('a database from a newer version is left untouched, with a prompt to update', async ({ page }) => {
  await openDeal(page, 2);
  const before = await withDatabase(page);
  await page.evaluate(
    () =>
      new Promise((resolve) =>
        Object.assign(indexedDB.open('gaps', 2), { onsuccess: ({ target }) => resolve(target.result.close()) }),
      ),
  );
  await page.reload();
  await expect(notice(page, 'newer version').getByRole('button', { name: 'Update' })).toBeVisible();
  await expect(page.getByRole('grid')).toBeVisible();
  expect(await withDatabase(page)).toEqual(before);
});

test('a rendering error shows a way back and an export', async ({ page }) => {
  await openDeal(page, 2);
  await typeLine(page, '9C');
  await page.evaluate(breakDates);
  await goTo(page, '#/daily');
  await expect(page.getByRole('heading', { name: 'Something went wrong' })).toBeVisible();
  const rescued = JSON.parse(await downloadOf(page, button(page, 'Export this game')));
  expect(rescued.games[0].events).toHaveLength(2);
  await button(page, 'Go to the game').click();
  await expect(fact(page, 'Moves')).toHaveText('1');
});

test('persistent storage is asked for after a game, and a backup is suggested once', async ({ page }) => {
  await page.addInitScript(() => {
    StorageManager.prototype.persist = async () => !Object.assign(window, { asked: true });
  });
  const playAWhile = async () => {
    await openDeal(page, 2);
    await whenFullyStarted(page);
    await typeLine(page, vector('gaps: a win').words.slice(0, 20));
    expect(await page.evaluate(() => window.asked)).toBeUndefined();
    await openDeal(page, '2&shuffles=1&top=7');
    await page.waitForFunction(() => window.asked);
  };
  await playAWhile();
  await expect(notice(page, 'may clear your games')).toBeVisible();
  await typeLine(page, vector('mini: a loss').words);
  await expect(page.locator('.result')).toBeVisible();
  await expect(page.locator('.notice')).toHaveCount(0);
  await page.reload();
  await playAWhile();
  await expect(notice(page, 'may clear your games')).toHaveCount(0);
});

test('the suggestion outlasts the way to the table from Daily, and goes once it is followed', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.addInitScript(() => Object.assign(navigator.storage, { persist: async () => false }));
  await openDeal(page, 2);
  await whenFullyStarted(page);
  await typeLine(page, vector('gaps: a win').words.slice(0, 20));
  await goTo(page, '#/daily');
  await button(page, 'Play').first().click();
  await expect(fact(page, 'Moves')).toHaveText('0');
  await button(page, '1 notice').click();
  await downloadOf(page, button(notice(page, 'may clear your games'), 'Back up'));
  await expect(page.locator('.cell:focus')).toBeVisible();
  await expect(notice(page, 'Backed up 1 game')).toBeVisible();
  await expect(notice(page, 'may clear your games')).toHaveCount(0);
});

test('storage that fails only at the start gives the game in progress back', async ({ page }) => {
  await openDeal(page, 2);
  await typeLine(page, '9C');
  await expectStored(page, 2);
  const storage = await storageSwitch(page, { refusedFromStart: true });
  await page.reload();
  await expect(notice(page, 'could not be read')).toBeVisible();
  await storage.allow();
  await expectBoard(page, play(newGame(2), '9C'));
  await expect(page.locator('.notice')).toHaveCount(0);
  expect((await withDatabase(page)).summaries).toHaveLength(1);
});
