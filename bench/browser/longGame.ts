import { MAX_EVENTS } from '../../src/game/index.ts';
import { median, report } from './figures.ts';
import { gameWithEvents } from './games.ts';
import { withProfile } from './profile.ts';
import { seed } from './seeding.ts';
import { startTimes } from './start.ts';

export async function benchLongGame(): Promise<void> {
  await withProfile(async (profile) => {
    const medianStart = async (times: number) => median((await startTimes([profile], times)).flat());
    await seed(profile, [gameWithEvents(MAX_EVENTS - 1)]);
    report('A game of 99,999 events opens without its packs, median of 3', await medianStart(3), 'ms');
    // The app plays the last event itself, and so leaves the game stored as play does.
    const page = await profile.open('', { slowdown: 1 });
    await page.evaluate(() => {
      const channel = new BroadcastChannel('gaps');
      Object.assign(window, { saved: new Promise((resolve) => channel.addEventListener('message', resolve)) });
    });
    await page.keyboard.press('u');
    await page.evaluate('window.saved.then(() => true)');
    report('A game of 100,000 events opens, median of 5', await medianStart(5), 'ms');
  });
}
