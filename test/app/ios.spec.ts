import { devices } from '@playwright/test';
import { makeContinueFragment } from '../../src/share/index.ts';
import {
  AIM,
  button,
  chooseBackup,
  expect,
  fromMenu,
  goTo,
  notice,
  openDeal,
  openOtherExports,
  status,
  test,
} from '../support/browser/app.ts';
import { expectBoard, typeLine } from '../support/browser/board.ts';
import { storageSwitch } from '../support/browser/faults.ts';
import { backupOf, expectStored, storedEvents, withDatabase } from '../support/browser/storage.ts';
import { newGame, play, someGames } from '../support/games.ts';

// What Safari and the installed iOS app do, as their makers describe it, acted out in Chromium.

const { userAgent } = devices['iPhone 15'];
const after = (words) => play(newGame(2), words);

test.use({ userAgent });

/** The share sheet gives the answers in `window.answers`, and after those it takes the file. */
const asInstalledApp = (page) =>
  page.addInitScript(() => {
    Object.assign(window, { answers: [], shared: [] });
    navigator.standalone = true;
    navigator.share = async ({ files }) => {
      if (window.answers.length > 0) throw new DOMException('', window.answers.shift());
      window.shared.push(await files[0].text());
    };
    HTMLAnchorElement.prototype.click = () => reportError(new Error('A download was tried'));
  });

const sharedFiles = (page) => page.evaluate(() => window.shared.map((text) => JSON.parse(text)));

test('moves made after the database was dropped survive the reload that brings it back', async ({ page }) => {
  const storage = await storageSwitch(page);
  await openDeal(page, 1);
  await storage.refuse();
  await typeLine(page, 'QC');
  await openDeal(page, 2);
  await typeLine(page, '9C 2D/2');
  await expect(notice(page, 'the latest moves of 2 games will survive a reload')).toBeVisible();
  await Promise.all([page.waitForEvent('load'), button(page, 'Reload').click()]);
  await expectBoard(page, after('9C 2D/2'));
  await expectStored(page, 3);
  expect((await withDatabase(page)).summaries.map(({ results }) => results[0].moves).sort()).toEqual([1, 2]);
  await expect.poll(() => page.evaluate(() => localStorage['gaps.unsaved'])).toBe('{}');
});

test('they stay on the table through a reload that does not help, and reach a later start', async ({
  page,
  context,
}) => {
  await storageSwitch(page, { refusedFromStart: true });
  await openDeal(page, 2);
  await typeLine(page, '9C');
  await expect(notice(page, 'Not saved')).toBeVisible();
  await page.reload();
  await expectBoard(page, after('9C'));
  await typeLine(page, '5D');
  await expect(notice(page, 'Not saved')).toBeVisible();
  await page.close();
  const later = await context.newPage();
  await later.goto('./');
  await expectBoard(later, after('9C 5D'));
  await expectStored(later, 3);
  expect((await storedEvents(later)).at(-1).move).toBe('5D');
});

test('where the moves can be kept nowhere, no reload is offered', async ({ page }) => {
  const storage = await storageSwitch(page);
  await openDeal(page, 2);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => JSON.parse('refused');
  });
  await storage.refuse();
  await typeLine(page, '9C');
  await expect(notice(page, 'only in this tab')).toBeVisible();
  await expect(button(page, 'Reload')).toHaveCount(0);
});

test('in the installed app a backup goes through the share sheet, and is not claimed before it has', async ({
  page,
}) => {
  await asInstalledApp(page);
  await openDeal(page, 2);
  await typeLine(page, '9C');
  await goTo(page, '#/import');
  await page.evaluate(() => window.answers.push('NotAllowedError', 'AbortError'));
  await button(page, 'Save a backup').click();
  for (const _ of ['too late for the sheet', 'cancelled']) {
    await expect(notice(page, 'it is not saved yet')).toBeVisible();
    await button(page, 'Save it').press('Enter');
  }
  await expect(notice(page, 'Backed up 1 game')).toBeVisible();
  expect(await sharedFiles(page)).toMatchObject([{ format: 'gaps-backup', gameCount: 1 }]);
});

test('in the installed app a rescue is shared too, and Share offers no download', async ({ page }) => {
  await asInstalledApp(page);
  const storage = await storageSwitch(page);
  await openDeal(page, 2);
  await fromMenu(page, 'Share');
  await openOtherExports(page);
  await expect(button(page, 'Share: JSON')).toBeVisible();
  await expect(button(page, 'Download')).toHaveCount(0);
  await page.keyboard.press('Escape');
  await storage.refuse();
  await typeLine(page, '9C');
  await button(page, 'Export').click();
  await expect.poll(() => sharedFiles(page)).toMatchObject([{ games: [{ events: [{}, { move: '9C' }] }] }]);
});

const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };

/** The installed app has storage of its own, and the same clipboard as Safari. */
async function installedApp(otherDevice, safari) {
  const app = await otherDevice(CLIPBOARD);
  await asInstalledApp(app);
  const copied = await safari.evaluate(() => navigator.clipboard.readText());
  await app.goto('./');
  await app.evaluate((text) => navigator.clipboard.writeText(text), copied);
  return app;
}

test.describe('in a Safari tab', () => {
  test.use(CLIPBOARD);
  test.beforeEach(({ page }) =>
    page.addInitScript(() => Object.assign(navigator.storage, { persist: async () => true })),
  );
  const warning = (page) => notice(page, 'Safari erases your progress');

  test('installing is Copy there and Paste here', async ({ page, otherDevice }) => {
    await openDeal(page, 2);
    await typeLine(page, '9C');
    await goTo(page, '#/progress');
    await button(warning(page), 'Install').click();
    await button(page.getByRole('dialog'), 'Copy').press('Enter');
    await expect(page.getByRole('dialog')).toContainText(/Copied.*Add to Home Screen.*Paste/);

    const app = await installedApp(otherDevice, page);
    await expect(status(app)).toContainText('Played in Safari?');
    await button(app, 'Paste').click();
    await expect(notice(app, '1 game added')).toBeVisible();
    await expectBoard(app, after('9C'));
    await expect(status(app)).toHaveAttribute('data-tone', 'quiet');
  });

  test('settings alone are worth taking along, and the warning comes again only as progress grows', async ({
    page,
  }) => {
    await page.goto('./#/settings');
    await page.getByLabel('Dark', { exact: true }).check();
    await goTo(page, '#/progress');
    await button(warning(page), 'Install').click();
    await expect(page.getByRole('dialog')).toContainText('It has your settings.');
    await page.keyboard.press('Escape');
    await goTo(page, '#/import');
    await chooseBackup(page, backupOf(someGames().slice(0, 2)));
    await expect(notice(page, '2 games added')).toBeVisible();
    await page.reload();
    await chooseBackup(page, backupOf(someGames()));
    await expect(notice(page, '3 games added')).toBeVisible();
    await expect(warning(page)).toHaveCount(0);
    await goTo(page, '#/progress');
    await expect(warning(page)).toBeVisible();
  });

  test('a link that was meant for the app is copied for it, and pasted from its menu', async ({
    page,
    otherDevice,
  }) => {
    await page.goto(`./#${makeContinueFragment(after('9C'), 0)}`);
    await button(status(page), 'Copy for the app').click();
    await expect(notice(page, 'Copied')).toBeVisible();
    const app = await installedApp(otherDevice, page);
    await fromMenu(app, 'Paste');
    await expectBoard(app, after('9C'));
  });
});

test('a page that sleeps for minutes still gets its hint', async ({ page, context }) => {
  await page.clock.install();
  let wake = () => {};
  const isAwake = new Promise((resolve) => (wake = resolve));
  await context.route(/solverWorker/, (route) => isAwake.then(() => route.continue()));
  await openDeal(page, 2);
  await typeLine(page, 'h');
  await Promise.all([
    context.waitForEvent('request', (request) => /solverWorker/.test(request.url())),
    button(page, 'Use help').press('Enter'),
  ]);
  await page.clock.fastForward('05:00');
  wake();
  await expect(status(page)).toContainText(AIM);
  await expect(notice(page, 'The coach could not run')).toHaveCount(0);
});
