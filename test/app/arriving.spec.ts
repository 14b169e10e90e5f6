import { cpSync, readFileSync } from 'node:fs';
import { startAppServer } from '../../src/cli/appServer.ts';
import {
  expect,
  expectDeal,
  goTo,
  notice,
  openDeal,
  test,
  WITH_SERVICE_WORKER,
  whenOfflineReady,
} from '../support/browser/app.ts';
import { expectBoard, typeLine } from '../support/browser/board.ts';
import { expectStored } from '../support/browser/storage.ts';
import { newGame, play } from '../support/games.ts';

const heading = (page) => page.getByRole('heading', { level: 1 });

test('a link with ? for # leaves the address, so that a reload resumes', async ({ page, server }) => {
  await page.goto('./?fbclid=a&deal=2&utm_source=x.');
  await expect(page).toHaveURL(server.url);
  await typeLine(page, '9C 2D/2');
  await expectStored(page, 3);
  await page.reload();
  await expectBoard(page, play(newGame(2), '9C 2D/2'));
});

test('links are cleaned in an open app too, and a mistyped one deals nothing', async ({ page, server }) => {
  await page.goto('./%23deal=7).');
  await expectDeal(page, 7);
  await goTo(page, '#deal=8&twoz=free&utm_source=x');
  await expect(notice(page, 'Unknown rule word “twoz”')).toBeVisible();
  await expectDeal(page, 7);
  await goTo(page, '#/daily.');
  await expect(heading(page)).toContainText('Daily');
  await page.evaluate(
    (text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      document.dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
    },
    `https://scanner.example/?url=${encodeURIComponent(`${server.url}#/learn`)}&data=1`,
  );
  await expect(heading(page)).toContainText('Learn');
});

test('a static host’s 404.html leads to an app in a folder, and nowhere else', async ({ page }, info) => {
  cpSync('dist', info.outputPath('site/games/gaps'), { recursive: true });
  const host = await startAppServer(info.outputPath('site'), 0);
  await page.route(/%23|missing/, (route) =>
    route.fulfill({ status: 404, contentType: 'text/html', body: readFileSync('dist/404.html') }),
  );
  await page.goto(`${host.url}games/gaps/%23/daily?fbclid=a`, { waitUntil: 'commit' });
  await expect(heading(page)).toContainText('Daily');
  await expect(page).toHaveURL(`${host.url}games/gaps/#/daily`);
  await page.goto(`${host.url}/missing/%23%23deal=7`, { waitUntil: 'commit' });
  await expect(page).toHaveURL(`${host.url}/missing/#%23deal=7`);
  await expect(heading(page)).toHaveText('404');
  await host.close();
});

test.describe(() => {
  test.use(WITH_SERVICE_WORKER);

  test('offline, the service worker opens changed links to an app in a folder', async ({ page }, info) => {
    cpSync('dist', info.outputPath('site/gaps'), { recursive: true });
    const host = await startAppServer(info.outputPath('site'), 0);
    await openDeal(page, 2, `${host.url}gaps/`);
    await whenOfflineReady(page);
    await host.close();
    await page.goto(`${host.url}gaps/%23deal=7&twos=free?fbclid=a`);
    await expectDeal(page, 7);
    await page.goto(`${host.url}gaps/?/daily&utm_source=x`);
    await expect(heading(page)).toContainText('Daily');
  });
});
