import { devices } from '@playwright/test';
import { largeAndSimple } from '../../src/game/index.ts';
import { DESKTOP, expect, openDeal, test } from '../support/browser/app.ts';
import { violationsOn } from '../support/browser/axe.ts';
import { card } from '../support/browser/board.ts';
import { findIllegible } from '../support/browser/legibility.ts';
import { tour } from '../support/browser/tour.ts';

test.use({ userAgent: devices['iPhone 15'].userAgent });

for (const [name, { settings, ...options }] of Object.entries({
  'light, on a phone': { colorScheme: 'light' },
  'dark, on a phone': { colorScheme: 'dark', viewport: { width: 320, height: 568 } },
  'light, on a desktop': { colorScheme: 'light', viewport: DESKTOP },
  'dark, on a desktop': { colorScheme: 'dark', viewport: DESKTOP, settings: { darkCards: true, deck: 'simple' } },
  'large and simple, in Arabic, on a tablet': {
    viewport: { width: 1024, height: 768 },
    settings: { ...largeAndSimple(true), language: 'ar', felt: 'red' },
  },
})) {
  test.describe(name, () => {
    test.use(options);
    test('no screen or dialog has an axe violation', async ({ page }) => {
      test.slow();
      await tour(
        page,
        // Words that have only just arrived are fitted in the next frame, and overflow until then.
        (where) => expect.soft.poll(() => violationsOn(page), { message: where, timeout: 60_000 }).toEqual([]),
        settings,
      );
    });
  });
}

test('axe finds a fault that is put on the page', async ({ page }) => {
  await openDeal(page, 2);
  await page.getByRole('main').evaluate((main) => main.append(document.createElement('button')));
  expect(await violationsOn(page)).toContainEqual(expect.stringMatching(/^button-name: /));
});

test('at 200% text size nothing is cut off or overlapped', async ({ page, context }) => {
  await (await context.newCDPSession(page)).send('Page.setFontSizes', { fontSizes: { standard: 32 } });
  await tour(page, async (where) => {
    await expect(page.locator('body')).toHaveCSS('font-size', '32px');
    await expect.soft.poll(() => page.evaluate(findIllegible), { message: where, timeout: 3000 }).toEqual([]);
  });
});

test('in forced colours, cards, runs and each kind of gap still differ by shape', async ({ page }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await openDeal(page, 2);
  await card(page, '5H').click();
  const border = (selector) =>
    page
      .locator(selector)
      .first()
      .evaluate((element) => getComputedStyle(element).borderTopStyle);
  const kinds = [
    '.face[data-state="still"]',
    '.face[data-state="run"]',
    '.gap[data-need="card"]',
    '.gap[data-need="after-top"]',
  ];
  expect(await Promise.all(kinds.map(border))).toEqual(['solid', 'double', 'dashed', 'none']);
  await expect(page.locator('.gap[data-need="after-top"] svg').first()).toBeVisible();
});
