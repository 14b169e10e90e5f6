import { button, expect, expectDeal, fact, fromMenu, goTo, openDeal, test } from './support/app.ts';
import { boardOf, card, gapAt, gapFor, marksOf, typeLine } from './support/board.ts';
import { withDatabase } from './support/storage.ts';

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

test('the rules are one tap away and follow the rules in force', async ({ page }) => {
  await openDeal(page, '2&shuffles=2&suits=aces');
  await page.getByRole('link', { name: 'Rules and help' }).click();
  await expect(page.getByRole('main')).toContainText('How to play Blue Moon');
  await expect(page.getByRole('main')).toContainText('takes only that suit’s 2');
  await openDeal(page, '2&twos=free&gaps=random&early=yes');
  await goTo(page, '#/help');
  await expect(page.getByRole('main')).toContainText('At any time you may shuffle, up to 3 times');
});

test('settings take effect and persist', async ({ page }) => {
  const colourOf = (id) => page.locator(`[data-card="${id}"] .face`).evaluate((face) => getComputedStyle(face).color);
  const barOn = (id) =>
    page.locator(`[data-card="${id}"] .face`).evaluate((face) => getComputedStyle(face, '::before').content !== 'none');
  const inks = async () => new Set(await Promise.all([1, 14, 27, 40].map(colourOf))).size;
  await openDeal(page, 2);
  expect([await inks(), await barOn(8)]).toEqual([2, true]);
  await fromMenu(page, 'Settings');
  for (const name of ['Dark', 'Across', 'Four-colour deck']) await page.getByLabel(name).check();
  for (const name of ['Clock', 'Show what a gap takes', 'Mark cards that can move', 'Mark neighbours', 'Letter keys']) {
    await page.getByLabel(name).uncheck();
  }
  await page.goto('./');
  await card(page, '8S').hover();
  expect([await inks(), await barOn(8), await marksOf(page)]).toEqual([4, false, {}]);
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(16, 22, 20)');
  await expect(page.locator('.felt')).toHaveAttribute('data-way', 'across');
  await expect(fact(page, 'Time')).toHaveCount(0);
  await expect(gapFor(page, '9C').locator('.index')).toBeHidden();
  await typeLine(page, '9C');
  await expect(fact(page, 'Moves')).toHaveText('0');
});

test('sound and vibration are off until they are asked for', async ({ page }) => {
  await page.addInitScript(() => {
    window.felt = [];
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      window.felt.push('sound');
      start.call(this, when);
    };
    navigator.vibrate = () => window.felt.push('vibration');
  });
  await openDeal(page, 2);
  await card(page, '9C').click();
  await fromMenu(page, 'Settings');
  await page.getByLabel('Sound').check();
  await page.getByLabel('Vibration').check();
  await page.goBack();
  await card(page, '5D').click();
  expect(await page.evaluate(() => window.felt)).toEqual(['sound', 'vibration']);
});
