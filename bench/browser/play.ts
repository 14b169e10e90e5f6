import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { FULL_RATE, frameRate } from './frameRate.ts';
import { DESKTOP, percentile, repeated, report, withProfile } from './harness.ts';

const TAPS = 100;
const TAP_TARGET = { atMost: 50 };
const PRESS_MS = 60;
/** Long enough that the next tap is no double tap. */
const BETWEEN_TAPS_MS = 360;

/** Runs in the page: the time from lifting the finger to the end of the first frame in which a card moves. */
const timeNextTap = () =>
  new Promise<number>((resolve) => {
    function afterFrame(liftedAt: number) {
      const delay = performance.now() - liftedAt;
      resolve(document.querySelector('.card[data-moved]')?.getAnimations().length ? delay : Number.POSITIVE_INFINITY);
    }
    const onTap = ({ timeStamp }: Event) => requestAnimationFrame(() => setTimeout(afterFrame, 0, timeStamp));
    addEventListener('pointerup', onTap, { once: true, capture: true });
  });

/** Holds a finger down for as long as a quick tap does. `undefined` if there is nothing to tap. */
async function tapAt(page: Page, selector: string): Promise<number | undefined> {
  const box = await page.evaluate(
    (wanted) => document.querySelector(wanted)?.getBoundingClientRect().toJSON(),
    selector,
  );
  if (!box) return undefined;
  await page.evaluate(`void (window.tapDelay = (${timeNextTap})())`);
  const input = await page.context().newCDPSession(page);
  await input.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: box.x + 15, y: box.y + 15 }] });
  await sleep(PRESS_MS);
  await input.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await sleep(BETWEEN_TAPS_MS);
  return page.evaluate<number>('window.tapDelay');
}

const MOVABLE = '[aria-label*="can move"]:not([aria-label^="2 "])';

async function deal(page: Page, number: number): Promise<void> {
  await page.evaluate((next) => location.assign(`#deal=${next}`), number);
  await sleep(1500);
}

/** Taps cards that have one gap, and deals again when there is none. `before` runs ahead of each tap. */
export async function tapDelays(page: Page, count: number, before?: () => Promise<unknown>): Promise<number[]> {
  const delays: number[] = [];
  for (let number = 1; delays.length < count; number++) {
    await deal(page, number);
    while (delays.length < count) {
      await before?.();
      const delay = await tapAt(page, MOVABLE);
      if (delay === undefined) break;
      delays.push(delay);
    }
  }
  return delays;
}

async function benchScreen(page: Page, name: string): Promise<void> {
  report(`Tap to movement, p95 of ${TAPS}, ${name}`, percentile(await tapDelays(page, TAPS), 0.95), 'ms', TAP_TARGET);
  await deal(page, 2);
  report(
    `Frame rate of moves, ${name}`,
    await frameRate(page, () => repeated(12, async () => (await tapAt(page, MOVABLE)) ?? 0)),
    'fps',
    FULL_RATE,
  );
  await deal(page, 2775);
  const shuffleAndUndo = async () => {
    for (const key of 'sususususu') {
      await page.keyboard.press(key);
      await sleep(1000);
    }
  };
  report(`Frame rate of shuffles, ${name}`, await frameRate(page, shuffleAndUndo), 'fps', FULL_RATE);
  await page.close();
}

/** Asks for a hint before each tap, and counts only the taps that land before its answer. */
async function benchWhileThinking(page: Page): Promise<void> {
  await page.evaluate(() => {
    const thinking: boolean[] = [];
    Object.assign(window, { thinking });
    const status = document.querySelector('.status');
    addEventListener('pointerup', () => thinking.push(/thinking/.test(status?.textContent ?? '')), true);
  });
  const delays = await tapDelays(page, TAPS, () => page.keyboard.press('h').then(() => sleep(100)));
  const thinking = await page.evaluate<boolean[]>('window.thinking');
  const during = delays.filter((_, index) => thinking[index]);
  report(
    `Tap to movement while the coach thinks, p95 of ${during.length}, phone`,
    percentile(during, 0.95),
    'ms',
    TAP_TARGET,
  );
  await page.close();
}

export async function benchPlay(): Promise<void> {
  await withProfile(async (profile) => {
    await benchScreen(await profile.open(), 'phone');
    await benchScreen(await profile.open('', { viewport: DESKTOP }), 'desktop');
    await benchWhileThinking(await profile.open());
  });
}
