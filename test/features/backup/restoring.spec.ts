import { DEFAULT_SETTINGS } from '../../../src/game/index.ts';
import { PRESETS } from '../../../src/rules/index.ts';
import { MAX_TEXT_BYTES, makeGameJson } from '../../../src/share/index.ts';
import {
  button,
  chooseBackup,
  chooseFile,
  downloadOf,
  expect,
  goTo,
  notice,
  openDeal,
  test,
} from '../../support/browser/app.ts';
import { rowDialog, rows } from '../../support/browser/progress.ts';
import { startNewGame } from '../../support/browser/settings.ts';
import { backupOf, storedEvents, withDatabase } from '../../support/browser/storage.ts';
import { someGames, timedGame } from '../../support/games.ts';

const { events } = timedGame('any', 'gaps: a win', 1);
const manyGames = (count) => Array.from({ length: count }, (_, index) => ({ id: `game-${index}`, events }));

/** Holds the database once this many games are in it, until `window.isReleased` is set, so that an import stalls there. */
const stallAfter = (page, count) =>
  page.evaluate((limit) => {
    const { add } = IDBObjectStore.prototype;
    let added = 0;
    IDBObjectStore.prototype.add = function (record) {
      const hold = () => window.isReleased || this.count().addEventListener('success', hold);
      if (++added === limit) {
        window.isStalled = true;
        hold();
      }
      return add.call(this, record);
    };
  }, count);

test('a reload during a restore is warned of, told afterwards, and mended by restoring again', async ({
  page,
  context,
}) => {
  const backup = backupOf(manyGames(700));
  expect(backup.length).toBeGreaterThan(MAX_TEXT_BYTES);
  await page.goto('./#/import');
  await stallAfter(page, 100);
  await chooseBackup(page, backup);
  await page.waitForFunction(() => window.isStalled);
  await expect(page.getByRole('progressbar', { name: /Restoring/ })).toBeVisible();

  const warnings = [];
  page.on('dialog', (dialog) => warnings.push(dialog.type()) && dialog.accept());
  // A browser that is killed may lose what was last put in web storage.
  await page.addInitScript(() => localStorage.clear());
  await page.reload();
  expect(warnings).toEqual(['beforeunload']);
  // The table may by now have stored today's deal, which is none of the backup's.
  const stored = (await withDatabase(page)).summaries.filter(({ id }) => id.startsWith('game-')).length;
  await expect(notice(page, `The restore did not finish. Still missing: ${700 - stored} of 700 games.`)).toBeVisible();

  await chooseBackup(page, backup);
  await expect(notice(page, `${700 - stored} games added, ${stored} already here`)).toBeVisible();
  const later = await context.newPage();
  await later.goto('./#/history');
  await expect(later.getByText('700 games')).toBeVisible();
  await expect(later.locator('.notice')).toHaveCount(0);
});

test('a large backup with one bad game at its end stores nothing', async ({ page }) => {
  await page.goto('./#/import');
  await chooseBackup(page, backupOf([...manyGames(700), { id: 'bad', events: [events[0], events[2]] }]));
  await expect(page.getByRole('alert')).toContainText(/Game 701: Move 1 .* Nothing was changed/);
  expect((await withDatabase(page)).events).toEqual([]);
});

test('keeping many games shows its progress, and clears the list of games found', async ({ page }) => {
  await page.goto('./#/import');
  await chooseFile(page, manyGames(60).map(makeGameJson).join(''));
  await expect(page.getByRole('heading', { name: '60 games found' })).toBeVisible();
  await stallAfter(page, 50);
  await button(page, 'Keep them all').click();
  await page.waitForFunction(() => window.isStalled);
  expect(Number(await page.getByRole('progressbar', { name: /Keeping/ }).getAttribute('value'))).toBeGreaterThan(0);
  await page.evaluate(() => Object.assign(window, { isReleased: true }).isReleased);
  await expect(notice(page, '60 games added')).toBeVisible();
  await expect(page.getByRole('article')).toHaveCount(0);
});

test('an opened JSON game keeps its branches and times over a reload, and is filed under the day it is kept', async ({
  page,
}) => {
  const game = someGames()[2];
  await page.clock.setFixedTime(new Date(2027, 2, 9, 12));
  await page.goto('./#/import');
  await chooseFile(page, makeGameJson(game));
  await expect(button(page, 'Keep this game')).toBeVisible();
  await page.reload();
  await button(page, 'Keep this game').click();
  await expect(notice(page, '1 game added')).toBeVisible();
  expect((await storedEvents(page, `shared-${game.id}`)).slice(1)).toEqual(game.events.slice(1));
  await goTo(page, '#/history');
  await expect(await rowDialog(page, rows(page))).toContainText(/2:03.*9 Mar 2027/);
});

test('an older backup leaves the rules last chosen', async ({ page }) => {
  await openDeal(page, 2);
  await goTo(page, '#/import');
  const older = await downloadOf(page, button(page, 'Save a backup'));
  expect(JSON.parse(older).settings).toEqual(DEFAULT_SETTINGS);
  await goTo(page, '#/');
  await startNewGame(page, { game: 'Spaces' });
  await goTo(page, '#/import');
  await chooseBackup(page, older);
  await expect(notice(page, 'Backup restored')).toBeVisible();
  expect(await page.evaluate(() => JSON.parse(localStorage['gaps.settings']).rules)).toEqual(PRESETS.spaces);
});
