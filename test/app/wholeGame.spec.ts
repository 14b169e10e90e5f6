import { chromiumOptions } from '../../scripts/browsers.ts';
import {
  button,
  expect,
  expectPhase,
  fact,
  openDeal,
  status,
  test,
  WITH_MOTION,
  WITH_SERVICE_WORKER,
} from '../support/browser/app.ts';
import { card, centreOf, expectBoard, gapFor, playLine, tapMove } from '../support/browser/board.ts';
import { vector } from '../support/games.ts';

const win = vector('gaps: a win');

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
