import { setTimeout as sleep } from 'node:timers/promises';
import type { CDPSession, Page } from '@playwright/test';
import { traced } from './trace.ts';

const PRESS_MS = 60;
/** Long enough that the next tap is no double tap. */
const BETWEEN_TAPS_MS = 360;
/** Browsers blur the page's clock by up to this much. */
const CLOCK_BLUR_MS = 0.2;
const MOVABLE = '[aria-label*="can move"]:not([aria-label^="2 "])';

/** Taps a card that has one gap, for as long as a quick finger does. Tells whether there was one. */
export async function tapCard(page: Page, input: CDPSession, beforeTap?: () => Promise<unknown>): Promise<boolean> {
  const box = await page.evaluate((card) => document.querySelector(card)?.getBoundingClientRect().toJSON(), MOVABLE);
  if (!box) return false;
  await beforeTap?.();
  await input.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: box.x + 15, y: box.y + 15 }] });
  await sleep(PRESS_MS);
  await input.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await sleep(BETWEEN_TAPS_MS);
  return true;
}

export async function deal(page: Page, setup: number | string): Promise<void> {
  await page.evaluate((next) => location.assign(`#deal=${next}`), setup);
  await sleep(1500);
}

interface Setup {
  readonly rules?: string;
  readonly tapsADeal?: number;
  readonly beforeTap?: () => Promise<unknown>;
}

async function tapCards(page: Page, count: number, { rules = '', tapsADeal = count, beforeTap }: Setup): Promise<void> {
  const input = await page.context().newCDPSession(page);
  for (let [number, left] = [1, count]; left > 0; number++) {
    await deal(page, number + rules);
    const leftAfterDeal = Math.max(0, left - tapsADeal);
    while (left > leftAfterDeal && (await tapCard(page, input, beforeTap))) left--;
  }
}

/** Runs in the page: notes each time that a card is given a new place. */
function watchCards() {
  const setOffAt: number[] = [];
  Object.assign(window, { setOffAt });
  const changes = { subtree: true, attributeFilter: ['style'] };
  new MutationObserver(() => setOffAt.push(performance.now())).observe(
    document.querySelector('.cards') as Element,
    changes,
  );
}

interface EventTiming {
  readonly data?: {
    readonly type: string;
    readonly timeStamp: number;
    readonly processingEnd: number;
    readonly duration: number;
  };
}

/**
 * From lifting the finger until the next frame is on the screen, by the browser's Event Timing. It is read from a trace,
 * as a page gets it rounded to 8 ms. A tap that moved no card for that frame counts as endless.
 */
export async function tapDelays(page: Page, count: number, setup: Setup = {}): Promise<number[]> {
  await page.evaluate(watchCards);
  const events = await traced<EventTiming>(page, 'devtools.timeline', () => tapCards(page, count, setup));
  const lifts = events.flatMap(({ name, args }) =>
    name === 'EventTiming' && args.data?.type === 'pointerup' ? args.data : [],
  );
  if (lifts.length !== count) throw new Error(`The trace has ${lifts.length} of ${count} taps`);
  const setOffAt = await page.evaluate<number[]>('window.setOffAt');
  return lifts
    .sort((a, b) => a.timeStamp - b.timeStamp)
    .map(({ timeStamp, processingEnd, duration }) =>
      setOffAt.some((time) => time > timeStamp && time < processingEnd + CLOCK_BLUR_MS)
        ? duration
        : Number.POSITIVE_INFINITY,
    );
}
