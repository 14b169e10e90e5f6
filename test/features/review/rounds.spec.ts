import { agreeToHelp, button, expect, goTo, pressKeyMoment, status, test } from '../../support/browser/app.ts';
import { boardOf } from '../../support/browser/board.ts';
import { restore } from '../../support/browser/storage.ts';
import { unevenLoss } from '../../support/unevenLoss.ts';

test.beforeEach(async ({ page }) => {
  await agreeToHelp(page);
  await restore(page, [unevenLoss()]);
  await goTo(page, '#/review/test');
});

test('a round with more cards than the coach is judged by its chance', async ({ page }) => {
  const words = 'You finished clubs and left diamonds at 5.';
  await expect(page.locator('.key-moment')).toContainText(words, { timeout: 150_000 });
  await button(page, 'More').click();
  await page.getByLabel('Figures').check();
  const round = page.locator('.round').nth(2);
  await expect(round).toContainText(words);
  await expect(round.getByRole('img', { name: /^You · 30% to win. Runs: .*king of clubs/ })).toBeVisible();
  await expect(round.getByRole('img', { name: /^Coach · 40% to win. Runs: .*10 of clubs/ })).toBeVisible();
  await expect(page.locator('.round').last()).not.toContainText('would have placed');
  await goTo(page, '#/progress');
  await expect(page.locator('.advice').getByRole('link')).toHaveAttribute('href', /lesson-plan$/);
});

test('what a mistake cost is played out on the board', async ({ page }) => {
  await pressKeyMoment(page, 'Why');
  const start = await boardOf(page);
  await button(page, 'What it cost').click();
  await expect(status(page)).toContainText('This is the best way found after 8♠.');
  await expect(page.getByRole('img', { name: /^After 8 of spades · 30% to win/ })).toBeVisible();
  await expect(button(page, 'Play')).toBeVisible();
  expect(await boardOf(page)).not.toEqual(start);
  await button(page, 'The better way').click();
  expect(await boardOf(page)).toEqual(start);
});
