import { button, chooseBackup, downloadOf, expect, goTo, notice, test } from '../../support/browser/app.ts';
import { restore, withDatabase } from '../../support/browser/storage.ts';
import { someGames } from '../../support/games.ts';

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
