import type { Page } from '@playwright/test';
import { median, repeated, report } from './figures.ts';
import { FULL_RATE, frameRate } from './frameRate.ts';
import { type Profile, withProfile } from './profile.ts';
import { seedUsualGames } from './seeding.ts';
import { startTimes } from './start.ts';
import { tapDelays } from './taps.ts';

/** From the table, four seconds after a start, to the screen's content. */
async function timeToOpen(profile: Profile, screen: string, content: string): Promise<number> {
  const page = await profile.open();
  await page.waitForTimeout(4000);
  const time = await page.evaluate(
    async ([hash, selector]) => {
      const start = performance.now();
      location.assign(hash);
      return (await window.whenShown(selector)) - start;
    },
    [`#/${screen}`, content],
  );
  await page.close();
  return time;
}

async function scrollRate(page: Page): Promise<number> {
  await page
    .getByRole('status')
    .filter({ hasText: /\d games/ })
    .waitFor();
  await page.waitForTimeout(500);
  const input = await page.context().newCDPSession(page);
  const swipe = { x: 200, y: 600, yDistance: -7500, speed: 1500, gestureSourceType: 'mouse' } as const;
  const rate = await frameRate(page, () => input.send('Input.synthesizeScrollGesture', swipe));
  if ((await page.evaluate(() => scrollY)) < 7000) throw new Error('The list did not scroll');
  return rate;
}

/** The two libraries take turns, so that a slow spell of the machine falls on both. */
async function compare(
  what: string,
  profiles: Profile[],
  rounds: number,
  measure: (profile: Profile) => Promise<number[]>,
) {
  const times: number[][] = [[], []];
  for (let round = 0; round < rounds * 2; round++) times[round % 2].push(...(await measure(profiles[round % 2])));
  const [small, large] = times.map(median);
  report(`${what} with 10 games, median`, small, 'ms');
  report(`${what} with 10,000 games, median`, large, 'ms');
  report(`${what}: 10,000 against 10`, large / small, '×', { atMost: 1.2 });
}

async function someTaps(profile: Profile): Promise<number[]> {
  const page = await profile.open();
  const delays = await tapDelays(page, 20);
  await page.close();
  return delays;
}

export async function benchLibrary(): Promise<void> {
  await withProfile(async (large) => {
    await seedUsualGames(large, 10_000);
    await withProfile(async (small) => {
      await seedUsualGames(small, 10);
      await compare('Start', [small, large], 2, (profile) => startTimes(profile, 5));
      await compare('Tap to movement', [small, large], 2, someTaps);
    });
    const opening = (screen: string, content: string) => repeated(5, () => timeToOpen(large, screen, content));
    report('History opens with 10,000 games, median of 5', median(await opening('history', '.game')), 'ms', {
      atMost: 200,
    });
    report('Statistics open with 10,000 games, median of 5', median(await opening('statistics', '.tiles')), 'ms', {
      atMost: 500,
    });
    const history = await large.open('#/history');
    report('History scrolls at 1,500 px a second', await scrollRate(history), 'fps', FULL_RATE);
    await history.close();
  });
}
