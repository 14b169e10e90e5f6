import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { repeated, report } from './figures.ts';
import { FULL_RATE, frameRate } from './frameRate.ts';
import { DESKTOP, PHONE, type Profile, SETTLE_MS, withProfile } from './profile.ts';
import { lift, middlesOf, press } from './taps.ts';

/** Long enough that the next tap is no double tap. */
const BETWEEN_TAPS_MS = 360;

async function deal(page: Page, number: number): Promise<void> {
  await page.evaluate((next) => location.assign(`#deal=${next}`), number);
  await sleep(1500);
}

async function benchScreen(profile: Profile, name: string, viewport: typeof PHONE): Promise<void> {
  const page = await profile.open('', { viewport });
  await sleep(SETTLE_MS);
  await deal(page, 2);
  const input = await page.context().newCDPSession(page);
  const move = async () => {
    const [point] = await page.evaluate(middlesOf, profile.site.movable);
    if (!point) throw new Error('There is no card to tap');
    await press(input, point);
    await lift(input);
    await sleep(BETWEEN_TAPS_MS);
  };
  report(`Frame rate of moves, ${name}`, await frameRate(page, () => repeated(12, move)), 'fps', FULL_RATE);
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

export async function benchPlay(): Promise<void> {
  await withProfile((profile) => benchScreen(profile, 'phone', PHONE));
  await withProfile((profile) => benchScreen(profile, 'desktop', DESKTOP));
}
