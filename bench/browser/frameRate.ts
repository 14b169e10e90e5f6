import type { Browser, Page } from '@playwright/test';

const SCREEN_HZ = 60;
/** Allows one frame in sixty to be dropped. */
export const FULL_RATE = { atLeast: 59 };

interface TraceEvent {
  readonly name: string;
  readonly args: { readonly hasPartialUpdate?: boolean };
}

/**
 * The frames that reach the screen each second while something moves, from the browser's own trace. Counting animation
 * callbacks instead would make the page restyle every moving card on every frame, which in play it does not.
 */
export async function frameRate(page: Page, move: () => Promise<unknown>): Promise<number> {
  const browser = page.context().browser() as Browser;
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline.frame'] });
  await move();
  const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const drawn = events.filter(({ name }) => name === 'DrawFrame').length;
  // A partial update was drawn, with the cards in their new places, while script was still at work.
  const dropped = events.filter(({ name, args }) => name === 'DroppedFrame' && !args.hasPartialUpdate).length;
  if (drawn < SCREEN_HZ) throw new Error(`Only ${drawn} frames were drawn`);
  return (SCREEN_HZ * drawn) / (drawn + dropped);
}
