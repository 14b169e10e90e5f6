import { expect, fact, fromMenu, openDeal, test } from '../../support/browser/app.ts';
import { card, gapFor, marksOf, typeLine } from '../../support/browser/board.ts';
import { openMore } from '../../support/browser/settings.ts';

test('settings take effect and persist', async ({ page }) => {
  const colourOf = (id) => page.locator(`[data-card="${id}"] .face`).evaluate((face) => getComputedStyle(face).color);
  const isWarm = (id) =>
    page
      .locator(`[data-card="${id}"] .face`)
      .evaluate((face) => getComputedStyle(face).backgroundColor === 'rgb(255, 221, 135)');
  const inks = async () => new Set(await Promise.all([1, 14, 27, 40].map(colourOf))).size;
  await openDeal(page, 2);
  expect([await inks(), await isWarm(8)]).toEqual([2, true]);
  await expect(gapFor(page, '9C').locator('.index')).toBeVisible();
  await fromMenu(page, 'Settings');
  await openMore(page);
  for (const name of ['Dark', 'Across', 'Four-colour deck']) await page.getByLabel(name, { exact: true }).check();
  for (const name of ['Clock', 'Show what a gap takes', 'Mark cards that can move', 'Mark neighbours', 'Letter keys']) {
    await page.getByLabel(name).uncheck();
  }
  await page.goto('./');
  await card(page, '8S').hover();
  expect([await inks(), await isWarm(8), await marksOf(page)]).toEqual([4, false, {}]);
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(16, 22, 20)');
  await expect(page.locator('.felt')).toHaveAttribute('data-way', 'across');
  await expect(fact(page, 'Time')).toHaveCount(0);
  await expect(gapFor(page, '9C').locator('.index')).toBeHidden();
  await typeLine(page, '9C');
  await expect(fact(page, 'Moves')).toHaveText('0');
});

test('the main settings fit a phone, and guidance follows its switches', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto('./#/settings');
  await expect(page.locator('summary')).toBeInViewport({ ratio: 1 });
  const level = page.getByRole('group', { name: 'Guidance' }).getByRole('radio', { checked: true });
  await expect(level).toHaveAccessibleName('Some');
  await page.getByLabel('All', { exact: true }).check();
  await openMore(page);
  await expect(page.getByText('Letters on the cards')).toHaveCount(0);
  await page.getByLabel('Warn of dead gaps').uncheck();
  await expect(level).toHaveCount(0);
  await expect(page.getByText('Your own mix')).toBeVisible();
  await page.getByLabel('Link cards that are in order').uncheck();
  await expect(level).toHaveAccessibleName('Some');
});

test.describe('with a touch screen', () => {
  test.use({ hasTouch: true });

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
    await openMore(page);
    await page.getByLabel('Vibration').check();
    await page.goBack();
    await card(page, '5D').click();
    expect(await page.evaluate(() => window.felt)).toEqual(['sound', 'vibration']);
  });
});
