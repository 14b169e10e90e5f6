import { makeContinueFragment, makeGameFragment } from '../../src/share/index.ts';
import {
  AIM,
  agreeToHelp,
  button,
  expect,
  expectPhase,
  goTo,
  openDeal,
  pressKeyMoment,
  status,
  test,
  withSettings,
} from '../support/browser/app.ts';
import { timedGame, vectorGame } from '../support/games.ts';

const SIZES = [
  { width: 320, height: 568, leastCell: 30 },
  { width: 390, height: 844, leastCell: 44 },
  { width: 844, height: 390, leastCell: 44 },
  { width: 820, height: 1180, leastCell: 44 },
  { width: 1180, height: 820, leastCell: 44 },
  { width: 1440, height: 900, leastCell: 80 },
];

const measure = (page) =>
  page.evaluate(() => {
    const boxes = (selector) =>
      [...document.querySelectorAll(selector)].map((element) => ({ element, box: element.getBoundingClientRect() }));
    const isOutside = ({ box }) =>
      box.left < 0 || box.top < 0 || box.right > innerWidth + 0.5 || box.bottom > innerHeight + 0.5;
    const { scrollWidth, scrollHeight } = document.documentElement;
    return {
      scrolls: scrollWidth > innerWidth || scrollHeight > innerHeight,
      outside: boxes(':is(button, a, input, .aces > *):not(.replay-panel *, details:not([open]) *)')
        .filter(isOutside)
        .map(({ element }) => element.outerHTML),
      aces: boxes('.aces > *').length,
      cell: Math.min(...boxes('.cell').map(({ box }) => Math.min(box.width, box.height))),
    };
  });

test.beforeEach(({ page }) => agreeToHelp(page));

for (const { leastCell, ...viewport } of SIZES) {
  test(`at ${viewport.width}×${viewport.height} the board and its controls fit, in play and in replay`, async ({
    page,
    context,
  }) => {
    async function expectFit(what) {
      await expect.soft
        .poll(() => measure(page), { message: what, timeout: 3000 })
        .toMatchObject({ scrolls: false, outside: [], aces: 4 });
      expect.soft((await measure(page)).cell, what).toBeGreaterThanOrEqual(leastCell);
    }
    await withSettings(context, { meter: true, speed: 'off', changedAt: 1 });
    await page.setViewportSize(viewport);
    await page.goto(`./#${makeContinueFragment(timedGame('lost', 'blue-moon: a loss', 1), 0)}`);
    await expectPhase(page, 'lost');
    await expectFit('a lost game');
    await openDeal(page, '4294967295&shuffles=2&suits=aces');
    await page.keyboard.press('h');
    await expect(status(page)).toContainText(AIM);
    await page.keyboard.press('h');
    await expectFit('a hint');
    await goTo(page, `#${makeGameFragment(vectorGame('blue-moon: a win'))}`);
    await expect(button(page, 'Keep this game')).toBeVisible();
    await expectFit('a shared game');
    await goTo(page, '#/review/lost');
    await pressKeyMoment(page, 'Why');
    await expectFit('a reason');
    await button(page.locator('.mistake-panel'), 'Try again').click();
    await expectFit('a second try');
  });
}
