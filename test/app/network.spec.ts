import { startAppServer } from '../../src/cli/appServer.ts';
import { button, expect, goTo, notice, test, whenOfflineReady } from '../support/browser/app.ts';
import { expectBoard, typeLine } from '../support/browser/board.ts';
import { newGame, play } from '../support/games.ts';

/** Opens the first board with the page's timers held, so that nothing more has been fetched. */
async function firstBoardOnly(page) {
  await page.addInitScript(() => {
    const { setTimeout } = window;
    const held = [];
    window.setTimeout = (run, wait, ...rest) =>
      wait === 400 && held.length === 0 ? held.push(run) : setTimeout(run, wait, ...rest);
    window.goOn = () => held[0]();
  });
  await page.goto('./#deal=2');
  await expectBoard(page, newGame(2));
}

test('with the network cut after the first board, play goes on, and the rest comes when it is back', async ({
  page,
  server,
}) => {
  await firstBoardOnly(page);
  await server.close();
  await page.evaluate(() => window.goOn());
  await button(page, 'Menu').click();
  await expect(notice(page, 'could not be loaded')).toBeVisible();
  await button(page, 'Reload').click();
  await expect(notice(page, 'cannot reload without a connection')).toBeVisible();
  await typeLine(page, '9C');
  await goTo(page, '#/history');
  await page.getByRole('link', { name: 'Back to the game' }).click();
  await expectBoard(page, play(newGame(2), '9C'));

  const again = await startAppServer('dist', Number(new URL(server.url).port));
  await button(page, 'Menu').click();
  await expect(page.getByRole('dialog', { name: 'Menu' })).toHaveCSS('display', 'flex');
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await whenOfflineReady(page);
  await again.close();
});

test.describe('without a service worker', () => {
  test.use({ serviceWorkers: 'block' });

  test('a style sheet that failed is fetched again with its dialog', async ({ page }) => {
    await firstBoardOnly(page);
    await page.route('**/*.css', (route) => route.abort());
    await button(page, 'Menu').click();
    await expect(notice(page, 'could not be loaded')).toBeVisible();
    await page.unrouteAll();
    await button(page, 'Try again').click();
    await expect(page.getByRole('dialog', { name: 'Menu' })).toHaveCSS('display', 'flex');
  });
});
