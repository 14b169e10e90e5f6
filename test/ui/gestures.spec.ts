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
  withSettings,
} from '../support/browser/app.ts';
import { card, cells, centreOf, expectBoard, gapAt, gapFor, marksOf, typeLine } from '../support/browser/board.ts';
import { expectStored } from '../support/browser/storage.ts';
import { newGame, play, vector } from '../support/games.ts';

const focused = (page) => page.evaluate(() => document.activeElement.getAttribute('aria-label'));

test.use(WITH_MOTION);

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true, isMobile: true });

  test('fifty fast taps mixed with undos, all during animations, lose no input', async ({ page, context }) => {
    await withSettings(context, { speed: 'slow' });
    await openDeal(page, 2);
    const places = await cells(page).evaluateAll((all) =>
      all.map((cell) => cell.getBoundingClientRect()).map(({ x, y }) => [x + 20, y + 20]),
    );
    const undo = await centreOf(button(page, 'Undo'));
    const taps = vector('gaps: a win')
      .words.flatMap((word, i) => (i % 3 === 2 ? [word, 'undo', word] : word))
      .slice(0, 50);
    let game = newGame(2);
    const input = await context.newCDPSession(page);
    for (const word of taps) {
      const before = game.nodes[game.trail.at(-1)].position;
      game = play(game, [word]);
      const [x, y] = word === 'undo' ? undo : places[before.cells.indexOf(game.nodes[game.trail.at(-1)].step.card)];
      await input.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
      await input.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    }
    await expectBoard(page, game);
    await expectStored(page, 51);
    // The drawn cards end up on their cells too.
    const { cells: board } = game.nodes[game.trail.at(-1)].position;
    const drawn = () =>
      page
        .locator('[data-card]')
        .evaluateAll((all) =>
          all
            .map((one) => [Number(one.dataset.card), one.getBoundingClientRect()])
            .map(([id, { x, y }]) => [id, x + 20, y + 20]),
        );
    await expect.poll(drawn).toEqual((await drawn()).map(([id]) => [id, ...places[board.indexOf(id)]]));
  });

  test('a tap plays and saves its move without waiting for a frame', async ({ page }) => {
    await openDeal(page, 2);
    const centre = await centreOf(card(page, '9C'));
    await page.evaluate(() => Object.assign(window, { requestAnimationFrame: () => 0 }).length);
    await page.touchscreen.tap(...centre);
    await expectStored(page, 2);
    expect(await fact(page, 'Moves').textContent()).toBe('1');
  });

  test('a double tap plays one move', async ({ page, context }) => {
    await openDeal(page, 2);
    // 5D leaves a gap that takes 8D, which a second tap would pull in.
    const [x, y] = await centreOf(card(page, '5D'));
    const input = await context.newCDPSession(page);
    const start = Date.now() / 1000;
    for (const [step, type] of ['touchStart', 'touchEnd', 'touchStart', 'touchEnd'].entries()) {
      await input.send('Input.dispatchTouchEvent', {
        type,
        timestamp: start + step * 0.06,
        touchPoints: type === 'touchEnd' ? [] : [{ x, y }],
      });
    }
    await card(page, '9C').tap();
    await expectBoard(page, play(newGame(2), '5D 9C'));
  });

  test('after a pinch, one finger pans and taps but moves no card by dragging', async ({ page, context }) => {
    await openDeal(page, 2);
    await expectPhase(page, 'playing');
    const input = await context.newCDPSession(page);
    const view = () => page.evaluate(() => ({ scale: visualViewport.scale, top: visualViewport.offsetTop }));
    /** Each finger is `[from, to]`, in pixels of the screen. */
    async function slide(...fingers) {
      const send = (type, touchPoints) => input.send('Input.dispatchTouchEvent', { type, touchPoints });
      for (let step = 0; step <= 10; step++) {
        const at = ([from, to], axis) => from[axis] + ((to[axis] - from[axis]) * step) / 10;
        const points = fingers.map((finger, id) => ({ id, x: at(finger, 0), y: at(finger, 1) }));
        await send(step ? 'touchMove' : 'touchStart', points);
      }
      // Fingers that rest before they lift set off no fling.
      await page.waitForTimeout(200);
      await send('touchEnd', []);
    }
    const onScreen = (locator) =>
      locator.evaluate((cell) => {
        const { x, y, width, height } = cell.getBoundingClientRect();
        return [x + width / 2 - visualViewport.offsetLeft, y + height / 2 - visualViewport.offsetTop];
      });
    const [x, y] = await centreOf(card(page, '9C'));
    const pinch = (from, to) => slide(...[-1, 1].map((side) => [from, to].map((half) => [x, y + side * half])));

    await pinch(30, 70);
    await expect(page.locator('.field')).toHaveAttribute('data-zoomed');
    const before = await view();
    const start = await onScreen(card(page, '9C'));
    await slide([start, [start[0], start[1] - 50]]);
    expect((await view()).top).toBeGreaterThan(before.top + 10);
    await expect(page.locator('[data-dragged]')).toHaveCount(0);
    await expect(fact(page, 'Moves')).toHaveText('0');
    await page.touchscreen.tap(...(await onScreen(card(page, '9C'))));
    await expectBoard(page, play(newGame(2), '9C'));

    await input.send('Emulation.setPageScaleFactor', { pageScaleFactor: 1 });
    await expect(page.locator('.field')).not.toHaveAttribute('data-zoomed');
    await slide([await centreOf(card(page, '5D')), await centreOf(gapFor(page, '5D'))]);
    await expectBoard(page, play(newGame(2), '9C 5D'));
  });

  test('a long press previews the chain and plays nothing', async ({ page, context }) => {
    await openDeal(page, 2);
    const [x, y] = await centreOf(gapFor(page, '5D'));
    const input = await context.newCDPSession(page);
    await input.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
    await expect.poll(() => marksOf(page)).toMatchObject({ '5D': 'chain 1', '8D': 'chain 2' });
    await input.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect(fact(page, 'Moves')).toHaveText('0');
  });
});

test('hover and focus mark the neighbours, and a move into a dead gap is marked', async ({ page }) => {
  await page.setViewportSize(DESKTOP);
  await openDeal(page, 2);
  await card(page, '8S').hover();
  await expect.poll(() => marksOf(page)).toEqual({ '7S': 'before −1', '9S': 'after +1' });
  await typeLine(page, 'f KH');
  await expect.poll(() => marksOf(page)).toEqual({ QH: 'before −1' });
  await expect(status(page)).toHaveText('K♥ is in row 2, column 12.');
  await expect(card(page, '5H')).toHaveAccessibleName(/can move, opens a dead gap$/);
  await expect(card(page, '9C')).toHaveAccessibleName(/can move$/);
});

test('a drop that misses glides back and explains itself', async ({ page }) => {
  await openDeal(page, 2);
  await expectPhase(page, 'playing');
  const home = await card(page, '9C').boundingBox();
  await card(page, '9C').dragTo(card(page, 'JC'));
  await expect(status(page)).toContainText('Drop 9♣ on the gap that takes it');
  await expect.poll(() => page.locator('[data-card="8"]').boundingBox()).toEqual(home);
  await expect(fact(page, 'Moves')).toHaveText('0');
});

test('the board is one tab stop, arrows follow its turn, and rotating keeps the focus', async ({ page }) => {
  await openDeal(page, 2);
  await button(page, 'Menu').focus();
  await page.keyboard.press('Tab');
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowRight']) await page.keyboard.press(key);
  expect(await focused(page)).toContain('row 2, column 3');
  await page.setViewportSize({ width: 844, height: 390 });
  await expect(page.locator('.felt')).toHaveAttribute('data-way', 'across');
  for (const key of ['ArrowDown', 'Enter']) await page.keyboard.press(key);
  await expectBoard(page, play(newGame(2), '5H'));
  await expect(gapAt(page, 4, 11)).toHaveAccessibleName(/nothing goes right of a king/);
  await page.keyboard.press('Tab');
  // The status line may have an offer by now, which comes before the toolbar.
  await expect(page.locator('.status :focus, .tool:focus')).toBeVisible();
});

test('keys read a row, list the moves and show the shortcuts', async ({ page }) => {
  await openDeal(page, 2);
  await page.keyboard.press('r');
  await expect(page.getByRole('status')).toContainText('Row 1: 4 of spades, jack of spades, queen of hearts');
  await page.keyboard.press('m');
  await expect(page.getByRole('status')).toContainText('4 moves: 5 of hearts to row 3, 5 of diamonds to row 3');
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toBeVisible();
});

test('a shuffle leaves runs still, and reduced motion leaves everything still', async ({ page }) => {
  const { words } = vector('gaps: a win');
  const shuffleAndSeeWhatMoves = () =>
    button(page, 'Shuffle').evaluate(async (shuffle) => {
      shuffle.click();
      await Promise.resolve();
      const moving = document
        .getAnimations()
        .filter((one) => one.animationName === 'shuffle' && one.effect.getTiming().duration > 0);
      return moving.map(({ effect }) => Number(effect.target.dataset.card));
    });
  await openDeal(page, 2);
  await typeLine(page, words.slice(0, words.indexOf('shuffle')));
  const kept = await page
    .locator('.card:has([data-state="run"])')
    .evaluateAll((all) => all.map(({ dataset }) => Number(dataset.card)));
  const moving = await shuffleAndSeeWhatMoves();
  expect(kept).toHaveLength(6);
  expect(moving.length).toBeGreaterThan(35);
  expect(moving.filter((id) => kept.includes(id))).toEqual([]);
  await button(page, 'Undo').click();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await shuffleAndSeeWhatMoves()).toEqual([]);
});
