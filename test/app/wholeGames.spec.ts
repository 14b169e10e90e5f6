import { chromiumOptions } from '../../scripts/browsers.ts';
import {
  button,
  DESKTOP,
  expect,
  expectPhase,
  fact,
  openDeal,
  status,
  test,
  WITH_MOTION,
  WITH_SERVICE_WORKER,
} from '../support/browser/app.ts';
import {
  card,
  centreOf,
  expectBoard,
  gapFor,
  inWords,
  labelsOf,
  playLine,
  tapMove,
  typeLine,
} from '../support/browser/board.ts';
import { vector } from '../support/games.ts';

const win = vector('gaps: a win');
const loss = vector('gaps: a loss');

// As a player has it: the whole browser, and nothing turned off.
test.use({ launchOptions: chromiumOptions(), ...WITH_MOTION, ...WITH_SERVICE_WORKER });

test.describe('by touch', () => {
  test.use({ hasTouch: true });

  test('taps win a game, and undo leaves the win', async ({ page }) => {
    await openDeal(page, 2);
    await playLine(page, win.words, (word) => tapMove(page, word));
    await expectPhase(page, 'won');
    await expectBoard(page, win.board);
    await expect(status(page)).toContainText('You won in 116 moves');
    await expect(page.locator('.confetti')).toBeAttached();
    await button(page, 'Undo').tap();
    await expectPhase(page, 'playing');
  });

  test('a finger drags a card, which rides above it', async ({ page, context }) => {
    await openDeal(page, 2);
    await expectPhase(page, 'playing');
    const input = await context.newCDPSession(page);
    const touch = (type, ...points) =>
      input.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y]) => ({ x, y })) });
    const [x, y] = await centreOf(gapFor(page, '9C'));
    await touch('touchStart', await centreOf(card(page, '9C')));
    await touch('touchMove', [x, y - 100]);
    await touch('touchMove', [x + 20, y + 50]);
    await expect.poll(async () => Math.round(y + 50 - (await centreOf(page.locator('[data-dragged]')))[1])).toBe(44);
    await touch('touchEnd');
    await expect(fact(page, 'Moves')).toHaveText('1');
  });
});

test('dragging loses a game, which offers every way on', async ({ page }) => {
  await openDeal(page, 1);
  await playLine(page, loss.words, async (word) => {
    await page.mouse.move(...(await centreOf(card(page, word))));
    await page.mouse.down();
    await page.mouse.move(...(await centreOf(gapFor(page, word))));
    await page.mouse.up();
  });
  await expectPhase(page, 'lost');
  await expectBoard(page, loss.board);
  for (const name of ['Undo', 'Same deal', 'Review', 'New game']) await expect(button(page, name)).toBeEnabled();
  await button(page, 'Same deal').click();
  await expect(fact(page, 'Moves')).toHaveText('0');
  await button(page, 'Undo').click();
  await expectPhase(page, 'lost');
});

test('typing cards wins Blue Moon', async ({ page }) => {
  const { words, board } = vector('blue-moon: a win');
  await page.setViewportSize(DESKTOP);
  await openDeal(page, '15&shuffles=2&suits=aces');
  await typeLine(page, words);
  await expectPhase(page, 'won');
  await expectBoard(page, board);
});

test('labels, announcements, N and Enter are enough to win, and each step is announced once', async ({ page }) => {
  await openDeal(page, 2);
  await page.getByRole('status').evaluate((region) => {
    window.heard = [];
    new MutationObserver(() => window.heard.push(region.textContent)).observe(region, {
      childList: true,
      subtree: true,
      characterData: true,
    });
  });
  const focused = () => page.evaluate(() => document.activeElement.getAttribute('aria-label') ?? '');
  const lastHeard = () => page.evaluate(() => window.heard.at(-1));
  async function choose(start) {
    for (let presses = 0; presses < 8 && !(await focused()).startsWith(start); presses++)
      await page.keyboard.press('n');
    await page.keyboard.press('Enter');
  }
  for (const word of win.words) {
    if (word === 'shuffle') {
      expect(await lastHeard()).toMatch(/Stuck, with \d shuffles? left/);
      const place = (await focused()).match(/row \d, column \d+/)[0];
      await page.keyboard.press('s');
      expect(await focused()).toContain(place);
      continue;
    }
    await choose(`${inWords(word)},`);
    if ((await lastHeard()).startsWith('Choose')) await choose(`gap, row ${word.at(-1)}, column 1,`);
    expect(await lastHeard()).toMatch(new RegExp(`^${inWords(word)} to row \\d, column \\d+\\. New gap at row`));
  }
  expect(await lastHeard()).toContain('You won');
  const heard = await page.evaluate(() => window.heard);
  expect(heard.filter((words) => !words.startsWith('Choose'))).toHaveLength(win.words.length);
  expect((await labelsOf(page)).filter((label) => label.includes('in a run'))).toHaveLength(48);
});
