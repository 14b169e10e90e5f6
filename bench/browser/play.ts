import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { median, percentile, repeated, report } from './figures.ts';
import { FULL_RATE, frameRate } from './frameRate.ts';
import { DESKTOP, withProfile } from './profile.ts';
import { deal, tapCard, tapDelays } from './taps.ts';

const TAPS = 100;
const TAP_TARGET = { atMost: 50 };

function reportTaps(name: string, delays: readonly number[]): void {
  report(`Tap to movement, median, ${name}`, median(delays), 'ms');
  report(`Tap to movement, p95 of ${delays.length}, ${name}`, percentile(delays, 0.95), 'ms', TAP_TARGET);
}

async function benchScreen(page: Page, name: string): Promise<void> {
  reportTaps(name, await tapDelays(page, TAPS));
  await deal(page, 2);
  const input = await page.context().newCDPSession(page);
  const someMoves = () => repeated(12, () => tapCard(page, input));
  report(`Frame rate of moves, ${name}`, await frameRate(page, someMoves), 'fps', FULL_RATE);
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
  reportTaps('phone, while the coach thinks', during);
  await page.close();
}

export async function benchPlay(): Promise<void> {
  await withProfile(async (profile) => {
    await benchScreen(await profile.open(), 'phone');
    await benchScreen(await profile.open('', { viewport: DESKTOP }), 'desktop');
    await benchWhileThinking(await profile.open());
  });
}
