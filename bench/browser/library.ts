import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { inTurns, type Tab } from './bareBrowser.ts';
import { report, reportRatio } from './figures.ts';
import { FULL_RATE, frameRate } from './frameRate.ts';
import { APP, type Profile, SETTLE_MS, withProfile } from './profile.ts';
import { resummarize, seedUsualGames } from './seeding.ts';
import { startTimes } from './start.ts';
import { tapTimes } from './taps.ts';

/** From the table, once it has settled, to the screen's content. */
async function timeToOpen({ profile, devtools, evaluate }: Tab, screen: string, content: string): Promise<number> {
  await devtools.send('Page.navigate', { url: `${profile.url}#deal=2` });
  await sleep(2 * SETTLE_MS);
  // A player comes from a move, which has changed the list.
  await evaluate((movable) => document.querySelector<HTMLElement>(movable)?.click(), profile.site.movable);
  await sleep(1000);
  return evaluate(async (target) => {
    const [hash, selector] = target.split(' ');
    const start = performance.now();
    location.assign(hash);
    return (await window.whenShown(selector)) - start;
  }, `#/${screen} ${content}`);
}

const SCREENS = [
  ['The list of games opens', 'history', '.game'],
  ['The fuller figures open', 'statistics', '.tiles'],
];

const withGames = <Value>(count: number, work: (profile: Profile) => Promise<Value>, site = APP) =>
  withProfile((profile) => seedUsualGames(profile, count).then(() => work(profile)), site);

/** With OTHER, the folder of another build takes turns with this one. */
export function benchProgress(): Promise<void> {
  async function compare(profiles: readonly Profile[]) {
    for (const [what, screen, content] of SCREENS) {
      const [large, small, other] = await inTurns(profiles, 3, (tab) => timeToOpen(tab, screen, content));
      reportRatio(what, ['10,000 games', '10 games'], [large, small], 2);
      if (other) reportRatio(what, ['10,000 games', 'the other build'], [large, other], 1 / 3);
    }
  }
  const { OTHER: folder } = process.env;
  return withGames(10_000, (large) =>
    withGames(10, (small) =>
      folder
        ? withGames(10_000, (other) => resummarize(other).then(() => compare([large, small, other])), {
            ...APP,
            folder,
          })
        : compare([large, small]),
    ),
  );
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
    const progress = await large.open('#/progress');
    report('The list of games scrolls at 1,500 px a second', await scrollRate(progress), 'fps', FULL_RATE);
    await progress.close();
  });
}
