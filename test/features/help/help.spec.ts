import { expect, goTo, openDeal, test, withSettings } from '../../support/browser/app.ts';

test('the rules are one tap away and follow the rules in force', async ({ page }) => {
  await openDeal(page, '2&shuffles=2&suits=aces');
  await page.getByRole('link', { name: 'Rules and help' }).click();
  await expect(page.getByRole('main')).toContainText('How to play Blue Moon');
  await expect(page.getByRole('main')).toContainText('takes only that suit’s 2');
  await openDeal(page, '2&twos=free&gaps=random&early=yes');
  await goTo(page, '#/help');
  await expect(page.getByRole('main')).toContainText('At any time you may shuffle, up to 3 times');
  await expect(page.getByRole('main')).toContainText('A run lasts while its 2 stays');
  await expect(page.getByRole('main')).not.toContainText('permanent');
});

test('the legend explains the further marks only to a player who has them on', async ({ page, context }) => {
  await page.goto('./#/help');
  await expect(page.locator('.legend li')).toHaveCount(6);
  await withSettings(context, { warnDeadGaps: true, linkSequences: true, changedAt: 1 });
  await page.reload();
  await expect(page.locator('.legend li')).toHaveCount(8);
});
