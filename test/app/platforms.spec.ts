import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { chromiumOptions } from '../../scripts/browsers.ts';
import { startAppServer } from '../../src/cli/appServer.ts';
import {
  AIM,
  agreeToHelp,
  button,
  DESKTOP,
  expect,
  goTo,
  notice,
  openDeal,
  status,
  test,
  WITH_SERVICE_WORKER,
  whenOfflineReady,
} from '../support/browser/app.ts';
import { expectBoard, typeLine } from '../support/browser/board.ts';
import { newGame, play } from '../support/games.ts';
import { COOKIES_BLOCKED, installedOnIos, WITHOUT_LIST_FORMAT } from '../support/platforms.ts';

test('Safari on macOS 10.15, without lists or WebP, has its figures and reads a row', async ({ page }) => {
  await page.setViewportSize(DESKTOP);
  await page.addInitScript(WITHOUT_LIST_FORMAT);
  const figure = page.waitForResponse(/\/KH-/);
  await openDeal(page, 2);
  expect((await (await figure).body()).toString('hex', 0, 3), 'the start of a JPEG').toBe('ffd8ff');
  expect(readdirSync('dist', { recursive: true }).filter((file) => /\.(webp|avif)$/.test(file))).toEqual([]);
  await page.locator('.cell').first().press('r');
  await expect(page.locator('.announcer')).toContainText('Row 1: 4 of spades, jack of spades, queen of hearts');
});

test('with cookies blocked, the app starts, plays, hints, and says that it cannot save', async ({ page }) => {
  await page.addInitScript(COOKIES_BLOCKED);
  await openDeal(page, 2);
  await typeLine(page, '9C 2D/2');
  await expectBoard(page, play(newGame(2), '9C 2D/2'));
  await expect(notice(page, 'Not saved')).toBeVisible();
  await agreeToHelp(page);
  await button(page, 'Hint').click();
  await expect(status(page)).toContainText(AIM);
  await goTo(page, '#/settings');
  await expect(page.getByRole('heading', { name: 'Settings' })).toBeVisible();
});

for (const [version, count] of Object.entries({ '15.5': 0, '18.3': 0, '18.4': 1 })) {
  test(`the app on iOS ${version} ${count ? 'offers' : 'does not offer'} to keep the screen awake`, async ({
    page,
  }) => {
    await page.addInitScript(installedOnIos(version));
    await page.goto('./#/settings');
    await expect(page.getByLabel('Letter keys')).toHaveCount(1);
    await expect(page.getByLabel('Keep the screen awake')).toHaveCount(count);
  });
}

test('a computer without a touch screen does not offer vibration, though it has the function', async ({ page }) => {
  await page.goto('./#/settings');
  await expect(page.getByLabel('Keep the screen awake')).toHaveCount(1);
  expect(await page.evaluate(() => 'vibrate' in navigator)).toBe(true);
  await expect(page.getByLabel('Vibration')).toHaveCount(0);
});

test('the service worker has Workbox’s licence in full', () => {
  const licence = readFileSync('node_modules/workbox-precaching/LICENSE', 'utf8');
  expect(readFileSync('dist/sw.js', 'utf8')).toContain(licence);
});

test.describe('installed', () => {
  test.use(WITH_SERVICE_WORKER);

  test('an app in a folder has that for its id, but a browser that knew it by the root still does', async ({
    server,
  }, info) => {
    const site = info.outputPath('site');
    const upgrade = () => cpSync('dist', `${site}/gaps`, { recursive: true });
    const edit = (file, change) =>
      writeFileSync(`${site}/gaps/${file}`, change(readFileSync(`${site}/gaps/${file}`, 'utf8')));
    upgrade();
    const host = await startAppServer(site, 0);
    const launch = (profile) => chromium.launchPersistentContext(info.outputPath(profile), chromiumOptions());
    async function idAt(browser, url) {
      const page = await browser.newPage();
      await page.goto(url);
      await whenOfflineReady(page);
      await page.reload();
      return (await (await browser.newCDPSession(page)).send('Page.getAppId')).appId;
    }

    const newcomer = await launch('newcomer');
    expect(await idAt(newcomer, server.url)).toBe(server.url);
    expect(await idAt(newcomer, `${host.url}gaps/index.html?from=chat`)).toBe(`${host.url}gaps/`);
    await newcomer.close();

    // Release 73aa4f0 had this id, unless it was told its address.
    edit('manifest.webmanifest', (text) => JSON.stringify({ ...JSON.parse(text), id: './' }));
    edit('sw.js', (code) => code.replaceAll('"revision":"', '"revision":"earlier').replace('gaps-root-id', 'unused'));
    const player = await launch('player');
    expect(await idAt(player, `${host.url}gaps/`)).toBe(host.url);
    upgrade();
    const page = player.pages().at(-1);
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await Promise.all([page.waitForEvent('load'), button(page, 'Update').click()]);
    const stored = () => caches.match('manifest.webmanifest', { ignoreSearch: true }).then((found) => found.json());
    await expect.poll(() => page.evaluate(stored)).not.toHaveProperty('id');
    expect(await idAt(player, `${host.url}gaps/`)).toBe(host.url);
    await player.close();
    await host.close();
  });
});
