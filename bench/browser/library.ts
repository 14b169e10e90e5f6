import type { Page } from '@playwright/test';
import { median, repeated, report, reportRatio } from './figures.ts';
import { FULL_RATE, frameRate } from './frameRate.ts';
import { type Profile, SETTLE_MS, withProfile } from './profile.ts';
import { seedUsualGames } from './seeding.ts';
import { startTimes } from './start.ts';
import { tapTimes } from './taps.ts';

/** From the table, once it has settled, to the screen's content. */
async function timeToOpen(profile: Profile, screen: string, content: string): Promise<number> {
  const page = await profile.open();
  await page.waitForTimeout(SETTLE_MS);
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

export async function benchLibrary(): Promise<void> {
  await withProfile(async (large) => {
    await seedUsualGames(large, 10_000);
    await withProfile(async (small) => {
      await seedUsualGames(small, 10);
      const names = ['10,000 games', '10 games'] as const;
      reportRatio('Start', names, await startTimes([large, small], 11), 1.2);
      const { work, save } = await tapTimes([large, small]);
      reportRatio('Work for a tap', names, work, 1.2);
      reportRatio('Tap to save', names, save, 1.2);
    });
    const opening = (screen: string, content: string) => repeated(5, () => timeToOpen(large, screen, content));
    report('Progress opens with 10,000 games, median of 5', median(await opening('progress', '.game')), 'ms');
    report(
      'Its fuller figures open with 10,000 games, median of 5',
      median(await opening('statistics', '.tiles')),
      'ms',
    );
    const progress = await large.open('#/progress');
    report('The list of games scrolls at 1,500 px a second', await scrollRate(progress), 'fps', FULL_RATE);
    await progress.close();
  });
}
