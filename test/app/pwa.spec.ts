import { cpSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { chromium, devices } from '@playwright/test';
import { build } from 'vite';
import { chromiumOptions } from '../../scripts/browsers.ts';
import { startAppServer } from '../../src/cli/appServer.ts';
import {
  AIM,
  agreeToHelp,
  button,
  expect,
  fromMenu,
  goTo,
  notice,
  openDeal,
  status,
  test,
  WITH_SERVICE_WORKER,
  whenOfflineReady,
} from '../support/browser/app.ts';
import { expectBoard, typeLine } from '../support/browser/board.ts';
import { storageSwitch } from '../support/browser/faults.ts';
import { expectStored } from '../support/browser/storage.ts';
import { newGame, play, vector } from '../support/games.ts';

const afterTwoMoves = play(newGame(2), '9C 2D/2');

test.use(WITH_SERVICE_WORKER);

test('it is installable, and a closed browser carries on with the server stopped', async ({ server }, info) => {
  const launch = () => chromium.launchPersistentContext(info.outputPath('profile'), chromiumOptions());
  const first = await launch();
  const [page] = first.pages();
  await openDeal(page, 2, server.url);
  await whenOfflineReady(page);
  const devtools = await first.newCDPSession(page);
  expect(await devtools.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
  expect((await devtools.send('Page.getAppManifest')).errors).toEqual([]);
  await typeLine(page, '9C 2D/2');
  await expectStored(page, 3);
  await first.close();
  await server.close();

  const second = await launch();
  await second.pages()[0].goto(`${server.url}?from=chat`);
  await expectBoard(second.pages()[0], afterTwoMoves);
  await second.close();
});

test('a stored app starts from code that was compiled when it was stored', async ({ browser, context, page }) => {
  await openDeal(page, 2);
  await whenOfflineReady(page);
  await page.close();
  const next = await context.newPage();
  await browser.startTracing(next, { categories: ['devtools.timeline'] });
  await openDeal(next, 2);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const compiled = traceEvents.find(({ name, args }) => name === 'v8.compile' && /\/index-/.test(args.data?.url));
  expect(compiled.args.data).toMatchObject({ cacheKind: 'full', cacheRejected: false });
});

test('under a sub-path, every file is precached and every screen and the coach work offline', async ({
  page,
}, info) => {
  cpSync('dist', info.outputPath('site/games/gaps'), { recursive: true });
  const host = await startAppServer(info.outputPath('site'), 0);
  await openDeal(page, 2, `${host.url}games/gaps/`);
  await whenOfflineReady(page);
  await host.close();
  await page.reload();
  // Only an install prompt or a link preview shows the screenshots, and both are online.
  const files = readdirSync('dist', { recursive: true }).filter(
    (name) => name.includes('.') && !['sw.js', '404.html'].includes(name) && !name.startsWith('screenshots'),
  );
  expect(
    await page.evaluate((names) => Promise.all(names.map(async (name) => (await fetch(name)).status)), files),
  ).toEqual(files.map(() => 200));
  await agreeToHelp(page);
  await button(page, 'Hint').click();
  await expect(status(page)).toContainText(AIM);
  for (const screen of ['Daily', 'Learn', 'Progress', 'Settings']) {
    await goTo(page, `#/${screen.toLowerCase()}`);
    await expect(page.getByRole('heading', { level: 1 })).toContainText(screen);
  }
});

test('the policy refuses inline script', async ({ browser, server }) => {
  const page = await browser.newPage();
  await page.goto(server.url);
  const didRun = await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement('script'), { textContent: 'window.ran = true' }));
    return window.ran === true;
  });
  expect(didRun).toBe(false);
  await page.close();
});

test('the install button shows where the browser offers one', async ({ page }) => {
  await openDeal(page, 2);
  await page.evaluate(() =>
    dispatchEvent(
      Object.assign(new Event('beforeinstallprompt'), { prompt: () => Object.assign(window, { prompted: true }) }),
    ),
  );
  await fromMenu(page, 'Install the app');
  await page.waitForFunction(() => window.prompted);
});

test.describe('on an iPhone', () => {
  test.use({ userAgent: devices['iPhone 15'].userAgent });

  test('installing gives instructions', async ({ page }) => {
    await openDeal(page, 2);
    await fromMenu(page, 'Install the app');
    await expect(page.getByRole('dialog')).toContainText('Add to Home Screen');
  });
});

test('a log shared to the installed app opens as a replay, offline', async ({ page, server }) => {
  await openDeal(page, 1);
  await whenOfflineReady(page);
  await server.close();
  const target = JSON.parse(readFileSync('dist/manifest.webmanifest', 'utf8')).share_target;
  // Android makes the same request as this form.
  await page.evaluate(
    ([{ action, method, enctype, params }, log]) => {
      const form = Object.assign(document.createElement('form'), { action, method, enctype });
      const files = new DataTransfer();
      files.items.add(new File([log], 'game.txt', { type: 'text/plain' }));
      form.append(
        Object.assign(document.createElement('input'), {
          type: 'file',
          name: params.files[0].name,
          files: files.files,
        }),
      );
      document.body.appendChild(form).submit();
    },
    [target, vector('gaps: a win').log],
  );
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Shared game');
  await expectBoard(page, newGame(2));
});

test('an update is offered, waits for unsaved moves, and brings every tab back to its board', async ({
  page,
  context,
}, info) => {
  const site = info.outputPath('site');
  cpSync('dist', site, { recursive: true });
  const host = await startAppServer(site, 0);
  const storage = await storageSwitch(page);
  await openDeal(page, 2, host.url);
  await whenOfflineReady(page);
  const other = await context.newPage();
  await openDeal(other, 1, host.url);
  await typeLine(other, 'QC');

  const renamed = {
    name: 'second-build',
    enforce: 'post',
    transform: (code, id) => (id.endsWith('.po') ? code.replaceAll('Gaps Solitaire', 'Gaps Two') : null),
  };
  // Built aside, as the browser's own check for updates could otherwise fetch a half-built worker.
  const next = info.outputPath('next');
  await build({ logLevel: 'silent', plugins: [renamed], build: { outDir: next, emptyOutDir: true } });
  rmSync(site, { recursive: true });
  cpSync(next, site, { recursive: true });
  await page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
  await expect(status(page)).toContainText('A new version is ready');
  await expect(status(other)).toContainText('A new version is ready');

  await storage.refuse();
  await typeLine(page, '9C 2D/2');
  await expect(notice(page, 'Not saved')).toBeVisible();
  await expect(other).toHaveTitle('Gaps Solitaire');
  await button(other, 'Update').click();
  await expect(other).toHaveTitle('Gaps Two');
  await expectBoard(other, play(newGame(1), 'QC'));
  await expect(notice(page, 'as soon as your moves are saved')).toBeVisible();
  await expect(page).toHaveTitle('Gaps Solitaire');

  await storage.allow();
  await expect(page).toHaveTitle('Gaps Two');
  await expectBoard(page, afterTwoMoves);
  await host.close();
});
