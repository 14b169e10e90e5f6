import { button, expect, fromMenu, goTo, openDeal, test } from '../support/browser/app.ts';
import { card } from '../support/browser/board.ts';

test('Back closes a dialog, and after a dialog it still leaves in one step', async ({ page }) => {
  const back = () => page.evaluate(() => history.back());
  await page.goto('./#/help');
  await goTo(page, '#/');
  await button(page, 'Menu').click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await back();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page.getByRole('grid')).toBeVisible();

  await fromMenu(page, 'Share or export');
  await button(page, 'Close').click();
  await fromMenu(page, 'Settings');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Settings');
  await back();
  await expect(page.getByRole('grid')).toBeVisible();
  await back();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Rules and help');
});

test('a deal link closes the dialog that it arrives under', async ({ page }) => {
  await openDeal(page, 2);
  await fromMenu(page, 'Share or export');
  await openDeal(page, 5);
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('a phone shows the app’s name, and each main place is two taps from every other', async ({ page }) => {
  await openDeal(page, 2);
  await expect(page.getByText('Gaps Solitaire')).toBeVisible();
  for (const place of [
    'Daily deal',
    'Puzzles',
    'Training',
    'Analysis board',
    'History',
    'Statistics',
    'Settings',
    'Rules and help',
    'Back to the game',
  ]) {
    const before = await page.title();
    await button(page, 'Menu').click();
    await page.getByRole('dialog').getByRole('link', { name: place }).click();
    await expect(page).not.toHaveTitle(before);
    await expect(page.getByRole('dialog')).toHaveCount(0);
  }
  await expect(card(page, '9C')).toBeVisible();
});
