import AxeBuilder from '@axe-core/playwright';
import { devices } from '@playwright/test';
import { challengeOf, someGames, timedGame } from '../support/games.ts';
import {
  button,
  DESKTOP,
  expect,
  expectPhase,
  fromMenu,
  goTo,
  notice,
  openDeal,
  openOtherExports,
  pressKeyMoment,
  status,
  test,
  withSettings,
} from './support/app.ts';
import { card, gapAt } from './support/board.ts';
import { restore } from './support/storage.ts';

test.use({ userAgent: devices['iPhone 15'].userAgent, reducedMotion: 'reduce' });

/** Visits every screen, state and dialog, and calls `check` on each. */
async function tour(page, check) {
  const inDialog = async (name, open) => {
    await open();
    await expect(page.getByRole('dialog')).toBeVisible();
    await check(name);
    await page.keyboard.press('Escape');
  };
  await withSettings(page.context(), { meter: true, fourColours: true, changedAt: 1 });
  await restore(page, [...someGames(), timedGame('short', 'blue-moon: a loss', 6)]);
  await check('import');
  await page.goto('./');
  await expectPhase(page, 'lost');
  await expect(page.locator('.par-table')).toBeVisible({ timeout: 120_000 });
  await check('lost');
  await inDialog('a result to send', async () => {
    await button(page, 'Show the board').click();
    await fromMenu(page, 'Share or export');
    await openOtherExports(page);
  });
  await goTo(page, `#${challengeOf(timedGame('theirs', 'blue-moon: a loss', 1), 'Anna')}`);
  await expect(page.locator('.comparison')).toBeVisible();
  await check('comparison');
  await goTo(page, `#${challengeOf(timedGame('theirs', 'red-moon: a win', 1), 'Anna')}`);
  await expect(page.locator('.race')).toBeVisible();
  await check('a challenge');
  await openDeal(page, 2775);
  await check('stuck');
  await openDeal(page, '1&early=yes');
  await gapAt(page, 2, 1).click();
  await check('a choice');
  await goTo(page, '#deal=x');
  await expect(notice(page, 'cannot be opened')).toBeVisible();
  await card(page, 'KS').click();
  await check('a refusal and a notice');
  await inDialog('menu', () => button(page, 'Menu').click());
  await inDialog('early shuffle', () => button(page, 'Shuffle').click());
  for (const item of ['Share or export', 'Continue on another device', 'Keyboard shortcuts', 'Install the app'])
    await inDialog(item, () => fromMenu(page, item));
  await inDialog('new game', async () => {
    await button(page, 'New game').click();
    await page.getByLabel('Custom').check();
  });
  for (const [screen, ready] of Object.entries({
    history: '.game',
    statistics: '.trend',
    daily: '.calendar',
    settings: '.switch',
    help: '.legend',
    lesson: '.lesson-card',
    'puzzles/lesson-leave': '.puzzle',
    training: '.training',
    nowhere: '.placeholder',
    'replay/undo-win': '.transport',
  })) {
    await goTo(page, `#/${screen}`);
    await expect(page.locator(ready).first()).toBeVisible();
    await check(screen);
  }
  await goTo(page, '#/review/short');
  await expect(page.locator('.key-moment')).toBeVisible({ timeout: 120_000 });
  await check('summary');
  await pressKeyMoment(page, 'Why');
  await check('reason');
  await button(page.locator('.study'), 'Retry').click();
  await expect(status(page)).toContainText('Find a better way');
  await check('review');
  if (await button(page, 'Moves').count()) await inDialog('moves', () => button(page, 'Moves').click());
}

for (const [name, options] of Object.entries({
  'light, on a phone': { colorScheme: 'light' },
  'dark, on a phone': { colorScheme: 'dark', viewport: { width: 320, height: 568 } },
  'light, on a desktop': { colorScheme: 'light', viewport: DESKTOP },
  'dark, on a desktop': { colorScheme: 'dark', viewport: DESKTOP },
})) {
  test.describe(name, () => {
    test.use(options);
    test('no screen or dialog has an axe violation', async ({ page }) => {
      test.slow();
      await tour(page, async (where) => {
        const { violations } = await new AxeBuilder({ page })
          .options({ rules: { 'target-size': { enabled: true } }, resultTypes: ['violations'] })
          .analyze();
        expect
          .soft(
            violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
            where,
          )
          .toEqual([]);
      });
    });
  });
}

test('at 200% text size nothing is cut off at the side or spills out of its control', async ({ page, context }) => {
  await (await context.newCDPSession(page)).send('Page.setFontSizes', { fontSizes: { standard: 32 } });
  await tour(page, async (where) => {
    const found = await page.evaluate(() => {
      const scope = document.querySelector('dialog[open]') ?? document.body;
      const spills = [...scope.querySelectorAll('button:not(.cell), a, p, h1, h2, dd, dt, label, li')].filter(
        (element) => {
          const { left, right } = element.getBoundingClientRect();
          return left < -1 || right > innerWidth + 1 || element.scrollWidth > element.clientWidth + 2;
        },
      );
      return {
        fontSize: getComputedStyle(document.body).fontSize,
        spills: spills.map(({ outerHTML }) => outerHTML.slice(0, 120)),
      };
    });
    expect.soft(found, where).toEqual({ fontSize: '32px', spills: [] });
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
