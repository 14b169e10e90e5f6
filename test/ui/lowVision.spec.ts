import { makeGameFragment } from '../../src/share/index.ts';
import {
  agreeToHelp,
  button,
  expect,
  expectPhase,
  fromMenu,
  goTo,
  notice,
  openDeal,
  openOtherExports,
  showMeter,
  test,
  whenFullyStarted,
  withSettings,
} from '../support/browser/app.ts';
import { violationsOn } from '../support/browser/axe.ts';
import { card } from '../support/browser/board.ts';
import { storageSwitch } from '../support/browser/faults.ts';
import { restore } from '../support/browser/storage.ts';
import { timedGame, vectorGame } from '../support/games.ts';

const SIZES = [
  [320, 568],
  [360, 640],
  [390, 844],
  [568, 320],
  [844, 390],
  [820, 1180],
  [1440, 900],
];
const SHARED = `#${makeGameFragment(vectorGame('blue-moon: a win'))}`;
const BOARDS = { table: ['#/', '.toolbar'], replay: [SHARED, '.transport'] };
const LONG_TEXT = 'No moves are left, and no shuffles. 8 of spades needs a gap after 7 of spades.';

const settle = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

async function show(page, screen) {
  const [hash, ready] = BOARDS[screen];
  await goTo(page, hash);
  await expect(page.locator(ready)).toBeVisible();
  await settle(page);
}

/** The features draw the status line afresh as they arrive, which would wipe out these words. */
async function writeStatus(page, words) {
  await whenFullyStarted(page);
  await page.locator('.status p').evaluate((line, text) => line.replaceChildren(text), words);
}

const boardBox = (page) => page.locator('.field').boundingBox();
const textSize = (page) =>
  page.locator('.status p').evaluate((text) => Number.parseFloat(getComputedStyle(text).fontSize));

/** Controls that are off the screen or under something else, and words that are cut off. */
const faults = (page) =>
  page.evaluate(() => {
    const all = (selector) => [...document.querySelectorAll(selector)].filter((element) => element.offsetWidth > 0);
    const unreachable = all(':is(.screen :is(button, a), .notices button):not(.replay-panel *)').filter((control) => {
      const { left, top, right, bottom } = control.getBoundingClientRect();
      const isOutside = left < 0 || top < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5;
      return isOutside || !control.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
    });
    const cut = all('.bar, .facts, .meter, .tool, .status, .status p').filter(
      (box) => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1,
    );
    return [...unreachable, ...cut].map(({ outerHTML }) => outerHTML.slice(0, 100));
  });

async function expectSound(page, what) {
  await settle(page);
  // Words that have only just arrived are fitted in the next frame.
  await expect.soft.poll(() => faults(page), { message: what, timeout: 3000 }).toEqual([]);
}

async function setFontSize(page, standard, load = () => page.reload()) {
  await (await page.context().newCDPSession(page)).send('Page.setFontSizes', { fontSizes: { standard } });
  await load();
  await expect(page.locator('html')).toHaveCSS('font-size', `${standard}px`);
}

test.beforeEach(({ page }) => agreeToHelp(page));

for (const [width, height] of SIZES) {
  test.describe(`at ${width}×${height}`, () => {
    test.use({ viewport: { width, height } });

    test('a doubled font leaves the cards four fifths of their height', async ({ page, context }) => {
      await withSettings(context, { meter: true, changedAt: 1 });
      await openDeal(page, '4294967295&shuffles=2&suits=aces');
      await showMeter(page);
      const usual = {};
      for (const screen of Object.keys(BOARDS)) {
        await show(page, screen);
        await expectSound(page, `usual ${screen}`);
        usual[screen] = { board: (await boardBox(page)).height, text: await textSize(page) };
      }
      await setFontSize(page, 32);
      for (const screen of Object.keys(BOARDS)) {
        await show(page, screen);
        await expectSound(page, `large ${screen}`);
        expect.soft((await boardBox(page)).height / usual[screen].board, screen).toBeGreaterThanOrEqual(0.8);
        expect.soft((await textSize(page)) / usual[screen].text, screen).toBeGreaterThan(1.05);
      }
    });

    test('notices leave the board where it is, and every control within reach', async ({ page }) => {
      const storage = await storageSwitch(page);
      await openDeal(page, 4294967295);
      const before = {};
      for (const screen of ['replay', 'table']) {
        await show(page, screen);
        before[screen] = await boardBox(page);
      }
      await storage.refuse();
      await button(page, 'Hint').click();
      await expect(notice(page, 'Not saved')).toBeVisible();
      for (const screen of ['replay', 'table']) {
        await show(page, screen);
        await expectSound(page, `notice ${screen}`);
        expect.soft(await boardBox(page), screen).toEqual(before[screen]);
      }

      await goTo(page, '#deal=x');
      await button(page, '2 notices').click();
      await expect(page.locator('.notice')).toHaveCount(2);
      for (const control of await page.locator('.notice button').all()) await control.click({ trial: true });
      await expect(notice(page, 'Not saved').getByRole('button', { name: 'Export' })).toBeVisible();
      expect(await boardBox(page)).toEqual(before.table);
      await page.keyboard.press('Escape');
      await expect(notice(page, 'Not saved')).toBeHidden();
      await expectSound(page, 'notice badge');
      expect(await boardBox(page)).toEqual(before.table);
      await goTo(page, '#deal=0');
      await expect(notice(page, '“0” is not a deal number')).toBeVisible();
    });

    for (const font of [16, 32]) {
      test(`a long status fits its line and leaves the board alone, at a ${font} px font`, async ({ page }) => {
        // The offer of a game that was set aside has the most buttons that a long text ever gets.
        await setFontSize(page, font, () => openDeal(page, 2));
        await card(page, '9C').click();
        await openDeal(page, '1&suits=aces');
        await expectPhase(page, 'playing');
        await settle(page);
        const before = await boardBox(page);
        await expect(page.locator('.status button')).toHaveCount(2);
        await writeStatus(page, LONG_TEXT);
        await expectSound(page, `status ${font}`);
        expect(await boardBox(page)).toEqual(before);
        expect(await textSize(page)).toBeGreaterThanOrEqual(12);
      });
    }
  });
}

test('on the smallest phone a longer status takes the icons’ room, and only an endless one the board’s', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await openDeal(page, 2);
  await expectPhase(page, 'playing');
  await settle(page);
  const before = await boardBox(page);
  async function say(times) {
    await writeStatus(page, LONG_TEXT.repeat(times));
    await expectSound(page, `${times} sentences`);
    expect(await textSize(page)).toBeGreaterThanOrEqual(12);
  }
  await say(2);
  await expect(page.locator('.tool .icon').first()).toBeHidden();
  expect(await boardBox(page)).toEqual(before);
  await say(5);
  await say(1);
  await expect(page.locator('.tool .icon').first()).toBeVisible();
  await expect.poll(() => boardBox(page)).toEqual(before);
});

test('no view of the notices has an axe violation', async ({ page }) => {
  await storageSwitch(page, { refusedFromStart: true });
  await page.goto('./#deal=2');
  await expect(notice(page, 'Not saved')).toBeVisible();
  await goTo(page, '#deal=x');
  for (const view of ['strip', 'open', 'badge']) {
    await expect(page.locator('.notices')).toHaveAttribute('data-view', view);
    expect.soft(await violationsOn(page), view).toEqual([]);
    await button(page, '2 notices').click();
  }
});

test('automatic dark mode leaves the Light theme as it is', async ({ page, context }) => {
  // The mode only comes on with the system's dark theme.
  await page.emulateMedia({ colorScheme: 'dark' });
  await withSettings(context, { theme: 'light', changedAt: 1 });
  await openDeal(page, 2);
  const picture = () => page.locator('.toolbar').screenshot();
  const before = await picture();
  await (await context.newCDPSession(page)).send('Emulation.setAutoDarkModeOverride', { enabled: true });
  expect((await picture()).equals(before)).toBe(true);
  await page.locator('html').evaluate(({ style }) => style.setProperty('color-scheme', 'light'));
  expect((await picture()).equals(before), 'without `only`, the mode does repaint').toBe(false);
});

for (const [width, height] of [
  [844, 390],
  [1024, 600],
  [1180, 820],
  [1366, 1024],
]) {
  test.describe(`on its side at ${width}×${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: true, isMobile: true });
    test('the controls go to either side', async ({ page }) => {
      await openDeal(page, 2);
      for (const side of ['right', 'left']) {
        await page.locator('html').evaluate((html, controls) => html.setAttribute('data-controls', controls), side);
        for (const screen of ['table', 'replay']) {
          await show(page, screen);
          await expectSound(page, `side ${screen} ${side}`);
          const buttons = page.locator(`${BOARDS[screen][1]} button`);
          const [first, last] = [await buttons.first().boundingBox(), await buttons.last().boundingBox()];
          const margins = { left: first.x, right: width - last.x - last.width };
          expect.soft(margins[side], `${screen}, ${side}`).toBeLessThan(24);
          expect.soft(margins.left + margins.right, screen).toBeGreaterThan(width / 4);
        }
      }
    });
  });
}

test('a QR code has 3 px for each module, or gives way to a note', async ({ page }) => {
  await restore(page, [timedGame('won', 'gaps: a win', 1)]);
  // A long address makes the link long, whatever the game.
  const folder = 'folder/'.repeat(100);
  await page.route(`**/${folder}**`, async (route) =>
    route.fulfill({ response: await route.fetch({ url: route.request().url().replace(folder, '') }) }),
  );
  await page.goto(`./${folder}`);
  await fromMenu(page, 'Share');
  await openOtherExports(page);
  const code = page.getByRole('img', { name: /QR code/ });
  const pixelsPerModule = await code.evaluate((svg) => svg.clientWidth / svg.viewBox.baseVal.width);
  expect(pixelsPerModule).toBeGreaterThanOrEqual(3);
  await page.setViewportSize({ width: 320, height: 568 });
  await expect(page.getByText('too long for a QR code')).toBeVisible();
  await expect(code).toHaveCount(0);
  await page.unrouteAll({ behavior: 'ignoreErrors' });
});
