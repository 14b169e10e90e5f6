import { button, expect, fromMenu, goTo, openDeal, test } from '../support/browser/app.ts';
import { card, typeLine } from '../support/browser/board.ts';
import { withDatabase } from '../support/browser/storage.ts';

test('Back closes a dialog, and after a dialog it still leaves in one step', async ({ page }) => {
  const back = () => page.evaluate(() => history.back());
  await page.goto('./#/help');
  await goTo(page, '#/');
  await button(page, 'Menu').click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await back();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page.getByRole('grid')).toBeVisible();

  await fromMenu(page, 'Share');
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
  await fromMenu(page, 'Share');
  await openDeal(page, 5);
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('at 320 px each place is two taps from every screen, in a menu of at most ten entries', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await openDeal(page, 2);
  await typeLine(page, '9C');
  await expect(page.getByText('Gaps Solitaire')).toBeVisible();
  const { current } = await withDatabase(page);
  const entries = page.locator('.dialog-body').locator('a, button');
  for (const [screen, place] of [
    ['', 'Daily'],
    ['daily', 'Learn'],
    ['puzzles/lesson-two', 'Progress'],
    ['analysis', 'Learn'],
    ['settings', 'Daily'],
    [`replay/${current}`, 'Play'],
  ]) {
    await page.goto(`./#/${screen}`);
    await page.reload();
    await button(page, 'Menu').click();
    await expect(entries).toHaveCount(screen ? 5 : 10);
    await entries.filter({ hasText: new RegExp(`^${place}$`) }).click();
    await expect(page).toHaveTitle(place === 'Play' ? 'Gaps Solitaire' : `${place} · Gaps Solitaire`);
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expect(page.getByRole('button', { name: 'Back', exact: true })).toHaveCount(0);
  }
  await expect(card(page, '9C')).toBeVisible();
});

test('Back goes up to where a screen was opened from, or to its place after a link', async ({ page }) => {
  await page.goto('./#/help');
  await button(page, 'Back').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Learn');
  await fromMenu(page, 'Play');
  await page.getByRole('link', { name: 'Rules and help' }).click();
  await button(page, 'Back').click();
  await expect(page.getByRole('grid')).toBeVisible();
});
