import { button, chooseBackup, downloadOf, expect, fromMenu, goTo, notice, test } from '../../support/browser/app.ts';
import { expectBoard } from '../../support/browser/board.ts';
import { backupOf, restore, withDatabase } from '../../support/browser/storage.ts';
import { someGames, timedGame } from '../../support/games.ts';

test('export, wipe and restore give the same games, statistics and settings', async ({ page, otherDevice }) => {
  const figuresOf = async (tab) => {
    await goTo(tab, '#/statistics');
    return tab.locator('.tiles').innerText();
  };
  await restore(page, someGames());
  await goTo(page, '#/settings');
  await page.getByLabel('Dark', { exact: true }).check();
  await goTo(page, '#/import');
  const backup = await downloadOf(page, button(page, 'Save a backup'));
  await expect(notice(page, 'Backed up 5 games')).toBeVisible();

  const wiped = await otherDevice();
  await wiped.goto('./#/import');
  await chooseBackup(wiped, backup);
  await expect(notice(wiped, '5 games added')).toBeVisible();
  await chooseBackup(wiped, backup);
  await expect(notice(wiped, '0 games added, 5 already here')).toBeVisible();
  expect(await withDatabase(wiped)).toEqual(await withDatabase(page));
  expect(await figuresOf(wiped)).toBe(await figuresOf(page));
  await expect(wiped.locator('html')).toHaveAttribute('data-theme', 'dark');
});

test('a restore on a new device takes up the last game, and a pasted backup asks whose it is', async ({ page }) => {
  const games = someGames();
  await page.goto('./');
  await fromMenu(page, 'Progress');
  await page.getByRole('link', { name: 'Backup and devices' }).click();
  await page.getByLabel('Paste a link').fill(backupOf([timedGame('friend', 'spaces: a win', 9)]));
  await button(page, 'Open').click();
  await button(page, 'Keep as a friend’s').click();
  await expect(notice(page, '1 game added')).toBeVisible();
  await chooseBackup(page, backupOf(games));
  await expect(notice(page, 'Backup restored')).toBeVisible();
  await fromMenu(page, 'Play');
  await expectBoard(page, games[4]);
  expect((await withDatabase(page)).summaries.map(({ origin }) => origin).sort()).toEqual([
    ...games.map(() => 'own'),
    'shared',
  ]);
});
