import { setTimeout as sleep } from 'node:timers/promises';
import puppeteer, { type Browser } from 'puppeteer-core';
import { bareChromiumOptions } from '../../scripts/browsers.ts';
import { median, repeated, report } from './figures.ts';
import { usualGame } from './games.ts';
import { PHONE, type Profile, SLOWDOWN, whenShown, withProfile } from './profile.ts';
import { seed } from './seeding.ts';

const SHOWN = 'boardShownAt';

async function startTime(browser: Browser, url: string): Promise<number> {
  const root = await browser.target().createCDPSession();
  const { targetId } = await root.send('Target.createTarget', { url: 'about:blank' });
  const { sessionId } = await root.send('Target.attachToTarget', { targetId, flatten: true });
  const tab = root.connection()?.session(sessionId);
  if (!tab) throw new Error('The new tab could not be reached');
  const source = `const __name = (value) => value; (${whenShown})('.cell').then((time) => (window.${SHOWN} = time))`;
  await tab.send('Page.enable');
  await tab.send('Page.addScriptToEvaluateOnNewDocument', { source });
  await tab.send('Emulation.setDeviceMetricsOverride', { ...PHONE, deviceScaleFactor: 1, mobile: true });
  await tab.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await sleep(500);
  await tab.send('Page.navigate', { url });
  for (let waits = 0; waits < 30; waits++) {
    await sleep(1500);
    const { result } = await tab.send('Runtime.evaluate', { expression: `window.${SHOWN}` });
    if (result.value === undefined) continue;
    await root.send('Target.closeTarget', { targetId });
    return result.value;
  }
  throw new Error('The board did not show');
}

/**
 * From navigating in a new tab to the end of the first frame with the board. Playwright is not used: with its debugger
 * attached, V8 parses the whole bundle a second time on the main thread, which no player waits for.
 */
export async function startTimes(profile: Profile, times: number): Promise<number[]> {
  const browser = await puppeteer.launch({ ...bareChromiumOptions(), userDataDir: await profile.release() });
  try {
    return await repeated(times, () => startTime(browser, profile.url));
  } finally {
    await browser.close();
  }
}

export async function benchStart(): Promise<void> {
  await withProfile(async (profile) => {
    await seed(profile, [usualGame(1)]);
    report('Offline start to the stored game, median of 11', median(await startTimes(profile, 11)), 'ms', {
      atMost: 500,
    });
  });
}
