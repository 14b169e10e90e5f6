import { button, chooseBackup, downloadOf, expect, goTo, notice, openDeal, test } from '../../support/browser/app.ts';
import { expectBoard, typeLine } from '../../support/browser/board.ts';
import { restore, withDatabase } from '../../support/browser/storage.ts';
import { newGame, play, someGames } from '../../support/games.ts';

test('export, wipe and restore give the same games, statistics and settings', async ({ page, otherDevice }) => {
  const figuresOf = async (tab) => {
    await goTo(tab, '#/statistics');
    return tab.locator('.tiles').innerText();
  };
  await restore(page, someGames());
  await goTo(page, '#/settings');
  await page.getByLabel('Dark').check();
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

test('an older backup never overwrites newer play', async ({ page }) => {
  await openDeal(page, 2);
  await typeLine(page, '9C');
  await goTo(page, '#/import');
  const older = await downloadOf(page, button(page, 'Save a backup'));
  await goTo(page, '#/');
  await expect(page.getByRole('grid')).toBeVisible();
  await typeLine(page, '2D/2');
  await goTo(page, '#/import');
  await chooseBackup(page, older);
  await expect(notice(page, '1 already here')).toBeVisible();
  await page.goto('./');
  await expectBoard(page, play(newGame(2), '9C 2D/2'));
});
