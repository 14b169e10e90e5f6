import type { Page } from '@playwright/test';
import { DESKTOP, median, PHONE, type Profile, percentile, repeated, report, withProfile } from './harness.ts';

const TAPS = 100;
/** After the movement, long enough that the next tap is no double tap. */
const BETWEEN_TAPS_MS = 220;

interface Sample {
  /** From lifting the finger to the end of the frame in which the card is moving. */
  readonly delay: number;
  /** The times between the frames of that movement. */
  readonly frames: number[];
}

/** Runs in the page: waits for the next tap, and times what follows it. */
const sampleNextTap = () =>
  new Promise<Sample>((resolve) => {
    const frame = () => new Promise<number>(requestAnimationFrame);
    const isMoving = () => document.getAnimations().some((animation) => animation.playState === 'running');
    async function onTap({ timeStamp }: Event) {
      let last = await frame();
      const delay = (await new Promise<number>((done) => setTimeout(() => done(performance.now())))) - timeStamp;
      const frames: number[] = [];
      if (!isMoving()) return resolve({ delay: Number.POSITIVE_INFINITY, frames });
      for (last = await frame(); isMoving(); last += frames[frames.length - 1]) frames.push((await frame()) - last);
      resolve({ delay, frames });
    }
    addEventListener('pointerup', onTap, { once: true, capture: true });
  });

async function tapAt(page: Page, selector: string): Promise<Sample | undefined> {
  const point = await page.evaluate(
    (wanted) => document.querySelector(wanted)?.getBoundingClientRect().toJSON(),
    selector,
  );
  if (!point) return undefined;
  await page.evaluate(`void (window.sample = (${sampleNextTap})())`);
  await page.touchscreen.tap(point.x + 15, point.y + 15);
  return page.evaluate<Sample>('window.sample');
}

/** Taps cards that have one gap, and deals again when there is none. `before` runs ahead of each tap. */
export async function sampleTaps(page: Page, count: number, before?: () => Promise<unknown>): Promise<Sample[]> {
  const samples: Sample[] = [];
  for (let deal = 1; samples.length < count; deal++) {
    await page.evaluate((next) => location.assign(`#deal=${next}`), deal);
    await page.waitForTimeout(1500);
    while (samples.length < count) {
      await before?.();
      const sample = await tapAt(page, '[aria-label*="can move"]:not([aria-label^="2 "])');
      if (!sample) break;
      samples.push(sample);
      await page.waitForTimeout(BETWEEN_TAPS_MS);
    }
  }
  return samples;
}

export const framesPerSecond = (frames: readonly number[]): number =>
  (1000 * frames.length) / frames.reduce((a, b) => a + b);

/** A screen of 60 Hz measures a little under 60. */
export const FULL_RATE = { atLeast: 59 };

export async function startTimes(profile: Profile, times: number): Promise<number[]> {
  return repeated(times, async () => {
    const page = await profile.open();
    const shownAt = await page.evaluate(() => window.firstBoard);
    await page.close();
    return shownAt;
  });
}

/** Only the taps that land before the answer does are counted. */
async function startThinking(page: Page): Promise<void> {
  await page.keyboard.press('h');
  await page.waitForTimeout(120);
}

export async function benchPlay(): Promise<void> {
  await withProfile(async (profile) => {
    for (const [name, viewport] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
      const page = await profile.open('', { viewport });
      const samples = await sampleTaps(page, TAPS);
      report(
        `Tap to movement, p95 of ${TAPS}, ${name}`,
        percentile(
          samples.map(({ delay }) => delay),
          0.95,
        ),
        'ms',
        { atMost: 50 },
      );
      report(
        `Frame rate of moves, ${name}`,
        framesPerSecond(samples.flatMap(({ frames }) => frames)),
        'fps',
        FULL_RATE,
      );
      const shuffles: number[] = [];
      await page.evaluate(() => location.assign('#deal=2775'));
      for (let round = 0; round < 8; round++) {
        await page.waitForTimeout(1200);
        shuffles.push(...((await tapAt(page, '.tool.urged'))?.frames ?? []));
        await page.keyboard.press('u');
      }
      report(`Frame rate of shuffles, ${name}`, framesPerSecond(shuffles), 'fps', FULL_RATE);
      await page.close();
    }

    const page = await profile.open();
    await page.evaluate(() => {
      const thinking: boolean[] = [];
      Object.assign(window, { thinking });
      addEventListener('pointerdown', () =>
        thinking.push(/thinking/.test(document.querySelector('.status')?.textContent ?? '')),
      );
    });
    const samples = await sampleTaps(page, TAPS * 2, () => startThinking(page));
    const thinking = await page.evaluate<boolean[]>('window.thinking');
    const during = samples.filter((_, index) => thinking[index]).map(({ delay }) => delay);
    report(`Tap to movement while the coach thinks, p95 of ${during.length}, phone`, percentile(during, 0.95), 'ms', {
      atMost: 50,
    });
    await page.close();

    report('Offline start to the game in progress, median of 11', median(await startTimes(profile, 11)), 'ms', {
      atMost: 500,
    });
  });
}
