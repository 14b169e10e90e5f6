import {
  button,
  DESKTOP,
  expect,
  expectPhase,
  fact,
  fromMenu,
  goTo,
  openDeal,
  status,
  test,
  WITH_MOTION,
  withSettings,
} from '../support/browser/app.ts';
import { card, centreOf, doubleTap, expectBoard, gapFor, marksOf, typeLine } from '../support/browser/board.ts';
import { openAllSettings, openMore } from '../support/browser/settings.ts';
import { expectStored, openNearEnd } from '../support/browser/storage.ts';
import { newGame, play } from '../support/games.ts';

const after = (words) => play(newGame(2), words);
const dragged = (page) => page.locator('[data-dragged]');

/** The page's timers run only when the test says so. */
async function openWithClock(page, deal = 2) {
  await page.clock.install();
  await openDeal(page, deal);
  await expect(status(page)).not.toContainText('Dealing');
  await page.clock.pauseAt(Date.now() + 60_000);
}

async function fingerOn(page) {
  const input = await page.context().newCDPSession(page);
  const send = (type, ...points) =>
    input.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y]) => ({ x, y })) });
  return { down: (at) => send('touchStart', at), move: (to) => send('touchMove', to), up: () => send('touchEnd') };
}

test.describe('with a finger', () => {
  test.use({ hasTouch: true });

  for (const [hold, milliseconds, moves] of [
    ['normal', 550, 1],
    ['normal', 1400, 1],
    ['normal', 1600, 0],
    ['short', 550, 0],
    ['off', 9000, 1],
  ]) {
    test(`with the hold time ${hold}, a press of ${milliseconds} ms ${moves ? 'plays' : 'looks, and says so'}`, async ({
      page,
      context,
    }) => {
      await withSettings(context, { hold });
      await openWithClock(page);
      const finger = await fingerOn(page);
      await finger.down(await centreOf(card(page, '9C')));
      await page.clock.runFor(milliseconds);
      await finger.up();
      await expect(status(page)).toContainText(moves ? 'Deal 2' : 'Just looking');
      await expect(fact(page, 'Moves')).toHaveText(String(moves));
      expect(await marksOf(page)).toEqual(moves ? {} : { '8C': 'before −1', '10C': 'after +1' });
    });
  }

  test('a roll over the edge of a card plays it', async ({ page }) => {
    await openWithClock(page);
    const { x, y, height } = await card(page, '9C').boundingBox();
    const finger = await fingerOn(page);
    await finger.down([x + 40, y + height - 3]);
    for (const step of [6, 12, 18]) await finger.move([x + 40, y + height - 3 + step]);
    await finger.up();
    await expectBoard(page, after('9C'));
  });

  test('the hold time is offered, and a setting that cannot work here is not', async ({ page, otherDevice }) => {
    const names = ['Vibration', 'Keep the screen awake', 'Slow'];
    const able = await otherDevice(WITH_MOTION);
    await able.goto('./#/settings');
    for (const name of names) await expect(able.getByLabel(name, { exact: true })).toHaveCount(1);
    await page.addInitScript(
      () =>
        Reflect.deleteProperty(Navigator.prototype, 'vibrate') &&
        Reflect.deleteProperty(Navigator.prototype, 'wakeLock'),
    );
    await page.goto('./#/settings');
    await openMore(page);
    await expect(page.getByLabel('Letter keys')).toHaveCount(0);
    await page.keyboard.press('Tab');
    await expect(page.getByLabel('Letter keys')).toBeVisible();
    await page.getByLabel('Never').check();
    await page.getByLabel('Left').check();
    await expect(page.locator('html')).toHaveAttribute('data-controls', 'left');
    for (const name of names) await expect(page.getByLabel(name, { exact: true })).toHaveCount(0);
  });
});

test.describe('with a mouse', () => {
  test.use({ viewport: DESKTOP });

  async function carry(page, word, to) {
    await page.mouse.move(...(await centreOf(card(page, word))));
    await page.mouse.down();
    await page.mouse.move(...to, { steps: 4 });
    await expect(dragged(page)).toHaveCount(1);
  }

  test('a drag ends without a move on Esc, back at home, on another card, or with a lost release', async ({
    page,
    context,
  }) => {
    await openDeal(page, 2);
    await expectPhase(page, 'playing');
    const [gap, home, { width }] = [
      await centreOf(gapFor(page, '9C')),
      await centreOf(card(page, '9C')),
      await card(page, '9C').boundingBox(),
    ];
    const input = await context.newCDPSession(page);
    for (const end of [
      () => page.keyboard.press('Escape'),
      () => page.mouse.move(...home, { steps: 4 }),
      () => page.mouse.move(gap[0] - width, gap[1]),
      async () => {
        await input.send('Input.dispatchMouseEvent', { type: 'mouseMoved', x: gap[0] + 2, y: gap[1], buttons: 0 });
        await expect(dragged(page)).toHaveCount(0);
      },
    ]) {
      await carry(page, '9C', gap);
      await end();
      await page.mouse.up();
      await expect(dragged(page)).toHaveCount(0);
      await expect(fact(page, 'Moves')).toHaveText('0');
    }
    await carry(page, '9C', [gap[0] - width * 0.7, gap[1]]);
    await page.mouse.up();
    await expectBoard(page, after('9C'));
  });

  test('marks go with the board that they were made on', async ({ page }) => {
    await openDeal(page, 2);
    await typeLine(page, 'f 8S');
    await expect.poll(() => marksOf(page)).toMatchObject({ '7S': 'before −1' });
    await openDeal(page, 1);
    expect(await marksOf(page)).toEqual({});
  });
});

for (const rules of ['', '&early=yes']) {
  test(`a double tap on Shuffle is one shuffle, with no complaint: deal=2775${rules}`, async ({ page, context }) => {
    await openDeal(page, `2775${rules}`);
    await expectPhase(page, 'stuck');
    const [x, y] = await centreOf(button(page, 'Shuffle'));
    const input = await context.newCDPSession(page);
    const start = Date.now() / 1000;
    for (const [index, type] of ['mousePressed', 'mouseReleased', 'mousePressed', 'mouseReleased'].entries()) {
      await input.send('Input.dispatchMouseEvent', {
        type,
        x,
        y,
        timestamp: start + index * 0.15,
        button: 'left',
        clickCount: 1,
      });
    }
    await expectStored(page, 2);
    await expect(status(page)).toHaveAttribute('data-tone', 'quiet');
    await expect(page.getByRole('dialog')).toHaveCount(0);
  });
}

test('Undo can be pressed twice quickly, except with Slow taps', async ({ page }) => {
  await openDeal(page, 2);
  await typeLine(page, '5D 8D 9C');
  await doubleTap(page, button(page, 'Undo'));
  await expectBoard(page, after('5D'));
  await typeLine(page, '8D');
  await openAllSettings(page);
  const slowTaps = page.getByLabel('Slow taps', { exact: true });
  await slowTaps.scrollIntoViewIfNeeded();
  await doubleTap(page, slowTaps);
  await goTo(page, '#/');
  await expectBoard(page, after('5D 8D'));
  await typeLine(page, '9C');
  await doubleTap(page, button(page, 'Undo'), undefined, 0.8);
  await expectBoard(page, after('5D 8D'));
});

for (const [phase, open, whole] of [
  ['Stuck', (page) => openDeal(page, 2775), 'Stuck, with 3 shuffles left'],
  ['Lost', (page) => openDeal(page, '2775&shuffles=0'), 'Lost: no move'],
  ['Finish', (page) => openNearEnd(page, 'gaps: a win'), 'The rest falls into place'],
]) {
  test(`"${phase}" stays in view through a stray tap, and then has the line again`, async ({ page }) => {
    await page.clock.install();
    await open(page);
    await card(page, '5C').click();
    await expect(status(page)).toContainText('5♣ needs a gap');
    await expect(status(page)).toContainText(phase);
    await page.clock.runFor(9000);
    await expect(status(page)).toContainText(whole);
  });
}

test('a win that is undone and redone keeps its time', async ({ page }) => {
  await page.clock.install();
  await typeLine(page, await openNearEnd(page, 'gaps: a win'));
  await expectPhase(page, 'won');
  const before = [await status(page).innerText(), await fact(page, 'Time').innerText()];
  await button(page, 'Undo').click();
  await page.clock.fastForward(60_000);
  await expect(fact(page, 'Time')).not.toHaveText(before[1]);
  await button(page, 'Redo').click();
  await expect(status(page)).toHaveText(before[0], { useInnerText: true });
  await expect(fact(page, 'Time')).toHaveText(before[1]);
});

test('the screen is kept awake while a board is in use, unless that is switched off', async ({ page }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    WakeLock.prototype.request = async () => ++window.locks && { release: async () => window.locks-- };
  });
  const expectLocks = (count) => expect.poll(() => page.evaluate(() => window.locks)).toBe(count);
  await page.clock.install();
  await openDeal(page, 2);
  await expectLocks(1);
  await page.clock.fastForward('11:00');
  await expectLocks(0);
  await typeLine(page, '9C');
  await fromMenu(page, 'Watch the replay');
  await expect(page.getByRole('slider')).toBeVisible();
  await expectLocks(1);
  await openAllSettings(page);
  await expectLocks(0);
  await page.getByLabel('Keep the screen awake').uncheck();
  await goTo(page, '#/');
  await expectBoard(page, after('9C'));
  await expectLocks(0);
});
