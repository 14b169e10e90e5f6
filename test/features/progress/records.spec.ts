import { PRESETS } from '../../../src/rules/index.ts';
import { button, expect, fromMenu, goTo, notice, openDeal, test, tile } from '../../support/browser/app.ts';
import { card, expectBoard } from '../../support/browser/board.ts';
import { storageSwitch } from '../../support/browser/faults.ts';
import { expectStored, restore, withDatabase } from '../../support/browser/storage.ts';
import { newGame, play, someGames, timedGame } from '../../support/games.ts';

const rows = (page) => page.getByRole('article');

test('history lists, filters, and keeps its filters through Back and a reload', async ({ page }) => {
  await restore(page, someGames());
  await goTo(page, '#/history');
  await expect(rows(page)).toHaveCount(5);
  await page.getByLabel('Result').selectOption('Won');
  await page.getByLabel('Rules').selectOption('Montana');
  await expect(rows(page)).toHaveText([/Deal 16 Won120 moves · 2 shuffles · 2:02Montana · 4 Jan 2026/]);
  await page.getByRole('link', { name: 'Watch' }).click();
  await expectBoard(page, newGame(16, PRESETS.montana));
  await button(page, 'Back').click();
  await page.reload();
  await expect(rows(page)).toHaveCount(1);
  await page.getByLabel('Result').selectOption('Lost');
  await button(page, 'Show all games').click();
  await expect(rows(page)).toHaveCount(5);
});

test('the filters follow the address, and the address follows them', async ({ page }) => {
  const filter = page.getByLabel('Result');
  await page.goto('./#/history?result=won');
  await expect(filter).toHaveValue('won');
  await goTo(page, '#/history');
  await expect(filter).toHaveValue('all');
  await filter.selectOption('Lost');
  await expect(page).toHaveURL(/#\/history\?result=lost$/);
  await page.goBack();
  await expect(filter).toHaveValue('won');
  await page.goForward();
  await expect(filter).toHaveValue('lost');
  await filter.selectOption('All');
  await expect(page).toHaveURL(/#\/history$/);
});

test('Back returns to the same place in a long history', async ({ page }) => {
  await restore(
    page,
    Array.from({ length: 60 }, (_, day) => timedGame(`game-${day}`, 'gaps: a win', day, { cut: day + 50 })),
  );
  await goTo(page, '#/history');
  await expect(page.getByText('60 games')).toBeVisible();
  await page.mouse.wheel(0, 4000);
  const row = page.locator('[data-index="27"]');
  await row.getByRole('link', { name: 'Watch' }).click();
  await expect(page.getByRole('slider')).toBeVisible();
  await page.goBack();
  await expect(row).toBeInViewport();
  expect(await rows(page).count()).toBeLessThan(20);
});

test('a game can be resumed, retried, deleted and brought back', async ({ page }) => {
  const games = someGames();
  await restore(page, games);
  await goTo(page, '#/history');
  await rows(page).first().getByRole('button', { name: 'Resume' }).click();
  await expectBoard(page, games[4]);
  await expectStored(page, games[4].events.length);
  await page.reload();
  await expectBoard(page, games[4]);

  await fromMenu(page, 'History');
  const before = await withDatabase(page);
  await rows(page).first().getByRole('button', { name: 'Delete' }).click();
  await expect(rows(page)).toHaveCount(4);
  await button(page, 'Undo delete').click();
  await expect(rows(page)).toHaveCount(5);
  expect(await withDatabase(page)).toEqual(before);

  await rows(page).filter({ hasText: 'Montana' }).getByRole('button', { name: 'Retry' }).click();
  await expectBoard(page, newGame(16, PRESETS.montana));
});

test('statistics count each preset, and set clean wins apart', async ({ page }) => {
  await page.goto('./#/statistics');
  await expect(page.getByText('Nothing to count yet')).toBeVisible();
  await restore(page, someGames());
  await goTo(page, '#/statistics');
  await expect(tile(page, 'Win rate')).toHaveText('75%');
  await page.getByLabel('Gaps', { exact: true }).check();
  const expected = {
    Games: '3',
    Wins: '2',
    'Wins without undo or hints': '1',
    'Current streak': '1',
    'Best time': '1:59',
    'Fewest moves': '116',
  };
  for (const [name, value] of Object.entries(expected)) await expect(tile(page, name)).toHaveText(value);
  await expect(page.locator('.bars dd')).toHaveText(['0', '0', '0', '2']);
  await expect(page.getByRole('img', { name: 'From 100% on 1 Jan 2026 to 67% on 3 Jan 2026.' })).toBeVisible();
});

test('a double click deletes one game, which can be put back after a visit elsewhere', async ({ page }) => {
  await restore(page, someGames());
  const before = await withDatabase(page);
  await goTo(page, '#/history');
  await button(page, 'Delete').nth(1).dblclick();
  await expect(page.getByText('Deal 16 was deleted')).toBeVisible();
  await expect.poll(async () => (await withDatabase(page)).summaries.length).toBe(4);
  await page.getByRole('link', { name: 'Watch' }).first().click();
  // Until the replay has loaded, the button would be History's.
  await expect(page.getByRole('slider')).toBeVisible();
  await button(page, 'Back').click();
  await button(page, 'Undo delete').click();
  await expect.poll(() => withDatabase(page)).toEqual(before);
});

test('a delete that fails keeps the unsaved moves', async ({ page }) => {
  const storage = await storageSwitch(page);
  await openDeal(page, 2);
  await goTo(page, '#/history');
  await expect(page.getByText('No games yet')).toBeVisible();
  await goTo(page, '#/');
  await storage.refuse({ writesOnly: true });
  await card(page, '9C').click();
  await goTo(page, '#/history');
  await expect(page.getByRole('article')).toContainText('1 move');
  await button(page, 'Delete').click();
  await expect(notice(page, 'Nothing was changed')).toBeVisible();
  await storage.allow();
  await expectStored(page, 2);
});

test('a win that was restarted is still watched to its win, and can be resumed', async ({ page }) => {
  await restore(page, [play(timedGame('won', 'gaps: a win', 1), 'restart 5D')]);
  await goTo(page, '#/history');
  await expect(button(page, 'Resume')).toBeVisible();
  await page.getByRole('link', { name: 'Watch' }).click();
  await expect(page.getByRole('slider')).toHaveAttribute('max', '119');
});
