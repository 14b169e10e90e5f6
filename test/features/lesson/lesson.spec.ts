import { button, expect, expectDeal, openDeal, status, test } from '../../support/browser/app.ts';
import { boardOf, card, gapAt } from '../../support/browser/board.ts';
import { withDatabase } from '../../support/browser/storage.ts';

test('the lesson teaches on the real board and stores nothing', async ({ page }) => {
  const lesson = page.locator('.lesson-card');
  await openDeal(page, 2);
  const before = await withDatabase(page);
  await button(page, 'Lesson').click();
  await expect(lesson).toContainText('takes 8♠');
  await card(page, '2C').click();
  await expect(lesson).toContainText('first tap 8♠');
  await card(page, '8S').click();
  await expect(lesson).toContainText('These gaps are dead');
  await button(page, 'Next').click();
  await gapAt(page, 1, 1).click();
  await card(page, '2H').click();
  await expect(lesson).toContainText('starts a run');
  await card(page, '3H').click();
  await button(page, 'Shuffle').click();
  expect((await boardOf(page))[0]).toMatch(/^2H 3H -- /);
  await button(page, 'Play').click();
  await expectDeal(page, 2);
  expect(await withDatabase(page)).toEqual(before);
});

test('the lesson keeps its instruction, answers every tap, and is not offered once it is done', async ({ page }) => {
  const lesson = page.locator('.lesson-card');
  await openDeal(page, 2);
  await button(page, 'Lesson').click();
  // Until the lesson has loaded, the card would be the table's.
  await expect(lesson).toBeVisible();
  await card(page, 'KD').click();
  await expect(lesson).toContainText(/takes 8♠.*K♦ needs a gap/);
  await card(page, '8S').click();
  await gapAt(page, 1, 1).click();
  await expect(lesson).toContainText(/These gaps are dead.*Choose a 2/);
  for (const word of ['2H', '3H']) await card(page, word).click();
  await button(page, 'Shuffle').click();
  await button(page, 'Play').press('Enter');
  await expect(status(page)).toContainText('Build each column');
  await expect(button(page, 'Lesson')).toHaveCount(0);
});
