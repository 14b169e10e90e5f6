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
      const isMoving = document
        .getAnimations()
        .some(({ effect }) => (effect as KeyframeEffect).target?.matches('.card'));
      resolve(isMoving ? delay : Number.POSITIVE_INFINITY);
    }
    // At this priority the task is the first to run once the frame is handed over.
    const onTap = ({ timeStamp }: Event) =>
      requestAnimationFrame(() => scheduler.postTask(() => afterFrame(timeStamp), { priority: 'user-blocking' }));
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

async function deal(page: Page, setup: number | string): Promise<void> {
  await page.evaluate((next) => location.assign(`#deal=${next}`), setup);
  await sleep(1500);
}

interface Setup {
  readonly rules?: string;
  readonly tapsADeal?: number;
  readonly beforeTap?: () => Promise<unknown>;
}

/** Taps cards that have one gap, and deals again when there is none. */
export async function tapDelays(
  page: Page,
  count: number,
  { rules = '', tapsADeal = count, beforeTap }: Setup = {},
): Promise<number[]> {
  const delays: number[] = [];
  for (let number = 1; delays.length < count; number++) {
    await deal(page, number + rules);
    for (let taps = 0; taps < tapsADeal && delays.length < count; taps++) {
      await beforeTap?.();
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

async function askForHint(page: Page): Promise<void> {
  await page.keyboard.press('h');
  await sleep(60);
}

/** Asks for a hint before each tap, and counts only the taps that land before its answer. Openings with free 2s are the slowest to solve. */
async function benchWhileThinking(page: Page): Promise<void> {
  await page.evaluate(() => {
    const thinking: boolean[] = [];
    Object.assign(window, { thinking });
    const status = document.querySelector('.status');
    addEventListener('pointerup', () => thinking.push(/thinking/.test(status?.textContent ?? '')), true);
  });
  const delays = await tapDelays(page, TAPS, { rules: '&twos=free', tapsADeal: 6, beforeTap: () => askForHint(page) });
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
