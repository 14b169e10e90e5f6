import { button, expect, expectPhase, goTo, status, test, whenFullyStarted } from '../../support/browser/app.ts';
import { typeLine } from '../../support/browser/board.ts';
import { openNearEnd } from '../../support/browser/storage.ts';

const DAY = 24 * 60 * 60 * 1000;

test('a mistake can be removed and brought back, and falls due at midnight in every tab', async ({ page, context }) => {
  const words = await openNearEnd(page, 'gaps: a loss');
  await whenFullyStarted(page);
  await typeLine(page, words);
  await expectPhase(page, 'lost');
  await goTo(page, '#/training');
  const practise = (tab) => tab.getByRole('link', { name: 'Practise my mistakes' });
  await practise(page).click({ timeout: 120_000 });
  const other = await context.newPage();
  await other.goto('./#/training');
  await expect(practise(other)).toBeVisible();

  const left = page.getByText(/^\d+ left today/);
  const before = await left.innerText();
  await button(page, 'Remove this mistake').click();
  await expect(page.getByText(before)).toBeHidden();
  await button(other, 'Bring back removed mistakes').click();
  for (let count = Number.parseInt(before, 10); count > 0; count--) {
    await expect(left).toHaveText(`${count} left today`);
    await button(page, 'Skip').click();
    await button(page, 'Skip it').click();
  }
  await expect(page.getByText('Nothing is left for today')).toBeVisible();
  await expect(practise(other)).toBeHidden();

  await context.clock.setFixedTime((await page.evaluate(() => Date.now())) + DAY);
  await expect(practise(other)).toBeVisible();
  await expect(status(page)).toContainText('One of your games went wrong here');
});
