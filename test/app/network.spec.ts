import {
  button,
  expect,
  goTo,
  notice,
  openDeal,
  test,
  WITH_SERVICE_WORKER,
  whenFullyStarted,
  whenOfflineReady,
} from '../support/browser/app.ts';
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

test.use(WITH_SERVICE_WORKER);

test('with the network cut after the first board, play goes on, and a reload brings the rest when it is back', async ({
  page,
  context,
}) => {
  await firstBoardOnly(page);
  await context.setOffline(true);
  await page.evaluate(() => window.goOn());
  await button(page, 'Menu').click();
  await expect(notice(page, 'could not be loaded')).toBeVisible();
  await button(page, 'Reload').click();
  await expect(notice(page, 'cannot reload without a connection')).toBeVisible();
  await typeLine(page, '9C');
  await goTo(page, '#/history');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Not loaded');
  await page.getByRole('link', { name: 'Go to the game' }).click();
  await expectBoard(page, play(newGame(2), '9C'));

  await context.setOffline(false);
  await whenOfflineReady(page);
  await button(page, 'Menu').click();
  await Promise.all([page.waitForEvent('load'), button(page, 'Reload').click()]);
  await expectBoard(page, play(newGame(2), '9C'));
  await button(page, 'Menu').click();
  await expect(page.getByRole('dialog', { name: 'Menu' })).toHaveCSS('display', 'flex');
});

test.describe('without a service worker', () => {
  test.use({ serviceWorkers: 'block' });

  test('a screen whose style sheet failed says so, and is whole after a reload', async ({ page }) => {
    await openDeal(page, 2);
    await whenFullyStarted(page);
    await page.route('**/*.css', (route) => route.abort());
    await goTo(page, '#/settings');
    await expect(page.getByText('could not be loaded')).toBeVisible();
    await page.unrouteAll();
    await button(page, 'Reload').click();
    await expect(page.locator('.language')).toHaveCSS('display', 'grid');
  });
});
