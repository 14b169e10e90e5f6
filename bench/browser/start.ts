import { setTimeout as sleep } from 'node:timers/promises';
import { inTurns, type Tab } from './bareBrowser.ts';
import type { Profile } from './profile.ts';

async function startTime({ profile, devtools, evaluate }: Tab): Promise<number> {
  const source = `whenShown(${JSON.stringify(profile.site.cell)}).then((time) => (window.boardShownAt = time))`;
  await devtools.send('Page.addScriptToEvaluateOnNewDocument', { source });
  await devtools.send('Page.navigate', { url: profile.url });
  // Asking often would slow the start.
  for (let waits = 0; waits < 30; waits++) {
    await sleep(1200);
    const time = await evaluate(() => window.boardShownAt);
    if (time !== undefined) return time;
  }
  throw new Error('The board did not show');
}

/** For each profile, the times from navigating in a new tab to the end of the first frame with the board. */
export const startTimes = (profiles: readonly Profile[], rounds: number, slowdown?: number): Promise<number[][]> =>
  inTurns(profiles, rounds, startTime, slowdown);

declare global {
  interface Window {
    boardShownAt?: number;
  }
}
