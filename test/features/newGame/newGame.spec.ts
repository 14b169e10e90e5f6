import { button, expect, expectDeal, fact, openDeal, test } from '../../support/browser/app.ts';
import { typeLine } from '../../support/browser/board.ts';
import { openMoreGames, startNewGame } from '../../support/browser/settings.ts';

test('New game offers Gaps, Mini and the game last played, with the rest one tap further', async ({ page }) => {
  const games = page.locator('.presets b');
  await openDeal(page, 2);
  await startNewGame(page, { rules: { Shuffles: 'Unlimited' }, deal: 7 });
  await expectDeal(page, 7);
  await button(page, 'New game').click();
  await expect(games).toHaveText(['Gaps', 'Mini', 'Custom']);
  await expect(page.getByRole('dialog').locator('select, input:not([type=radio])')).toHaveCount(0);
  await page.getByRole('radio', { name: 'Mini' }).check();
  await page.getByRole('radio', { name: 'Custom' }).check();
  await expect(page.getByRole('radio', { name: 'Custom' })).toHaveAccessibleDescription(/^Unlimited shuffles/);
  await button(page, 'More games').press('Enter');
  await expect(games).toHaveCount(11);
  await expect(page.getByRole('radio').nth(3)).toBeFocused();
  await button(page, 'Deal').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(fact(page, 'Shuffles')).toHaveText('∞');
});

test('it says that the current game counts as not won, unless the number is a daily deal’s', async ({ page }) => {
  await openDeal(page, 2);
  await typeLine(page, '9C');
  await openMoreGames(page);
  await expect(page.locator('.footer-note')).toContainText('counts as not won');
  await page.getByLabel('deal number').fill('20261225');
  await expect(page.locator('.footer-note')).toHaveText('Your current game is kept in Progress.');
});
