import { makeGameFragment } from '../../../src/share/index.ts';
import {
  AIM,
  button,
  expect,
  expectPhase,
  fact,
  goTo,
  openDeal,
  status,
  test,
  withSettings,
} from '../../support/browser/app.ts';
import { typeLine } from '../../support/browser/board.ts';
import { expectStored, storedEvents } from '../../support/browser/storage.ts';
import { vector, vectorGame } from '../../support/games.ts';

const MINI = '6&shuffles=1&top=7';
const { words } = vector('mini: a win');
const question = (page) => page.getByRole('dialog', { name: 'Use help?' });

test('the first help of a deal is asked about once, and saying no costs nothing', async ({ page }) => {
  await openDeal(page, 2);
  await button(page, 'Hint').click();
  await expect(question(page)).toContainText('will be marked “with hints”');
  await button(page, 'Not now').click();
  await typeLine(page, '9C');
  await expect.poll(async () => (await storedEvents(page)).map(({ type }) => type)).toEqual(['dealt', 'moved']);
  await button(page, 'Hint').click();
  await button(page, 'Use help').press('Enter');
  await expect(status(page)).toContainText(AIM);
  await page.reload();
  await button(page, 'Hint').click();
  await expect(status(page)).toContainText(AIM);
});

test('the clock stops behind the question, as behind any dialog', async ({ page }) => {
  await page.clock.install();
  await openDeal(page, 2);
  await typeLine(page, '9C');
  await button(page, 'Hint').click();
  await expect(question(page)).toBeVisible();
  await page.clock.fastForward('30:00');
  await button(page, 'Not now').click();
  await expect(question(page)).toBeHidden();
  await page.clock.fastForward('05:00');
  await expect(fact(page, 'Time')).toHaveText('5 min');
});

test('a second tap on Hint does not answer the question that the first put under it', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await openDeal(page, MINI);
  const { x, y, width, height } = await button(page, 'Hint').boundingBox();
  const spot = { x: x + width / 2, y: y + height / 2, button: 'left', clickCount: 1 };
  const input = await page.context().newCDPSession(page);
  // The taps bring their own times, so that a busy machine cannot draw them apart.
  const tapAt = async (timestamp) => {
    for (const type of ['mousePressed', 'mouseReleased'])
      await input.send('Input.dispatchMouseEvent', { ...spot, type, timestamp });
  };
  const now = Date.now() / 1000;
  await tapAt(now);
  await expect(question(page)).toBeVisible();
  await tapAt(now + 0.7);
  await expect(question(page)).toBeVisible();
  await tapAt(now + 2);
  await expect(status(page)).toContainText(AIM);
});

test('the meter takes no help by itself, also after a win and a reload', async ({ page, context }) => {
  await withSettings(context, { meter: true });
  await openDeal(page, MINI);
  await typeLine(page, words);
  await expectStored(page, words.length + 1);
  await page.reload();
  await button(page, 'Undo').click();
  await expect(button(page, 'Show chance')).toBeVisible();
  expect((await storedEvents(page)).map(({ type }) => type)).not.toContain('helped');
});

test('copying a friend’s win after watching it is assisted', async ({ page }) => {
  await openDeal(page, MINI);
  await goTo(page, `#${makeGameFragment(vectorGame('mini: a win'))}`);
  await expect(question(page)).toContainText('will be marked “with the solution”');
  await button(page, 'Use help').click();
  await expect.poll(async () => (await storedEvents(page)).at(-1).kind).toBe('solution');
  await page.reload();
  await button(page, 'Last step').click();
  await goTo(page, '#/');
  await expectPhase(page, 'playing');
  await typeLine(page, words);
  await expect(page.locator('.result')).toContainText(/with the solution/i);
});
