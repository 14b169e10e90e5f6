// Starts and taps are measured without Playwright. With its debugger attached, V8 parses the whole bundle a second time
// on the main thread, which no player waits for.
import { setTimeout as sleep } from 'node:timers/promises';
import puppeteer, { type Browser, type CDPSession } from 'puppeteer-core';
import { bareChromiumOptions } from '../../scripts/browsers.ts';
import { PAGE_HELPERS, PHONE, type Profile, SLOWDOWN } from './profile.ts';

/** A blank tab with a phone's screen and a slowed CPU. */
export interface Tab {
  readonly profile: Profile;
  readonly devtools: CDPSession;
  /** Runs a function in the page. It can use nothing from outside itself. */
  evaluate<Value>(inPage: (argument: string) => Value, argument?: string): Promise<Awaited<Value>>;
}

async function withTab<Value>(
  browser: Browser,
  profile: Profile,
  slowdown: number,
  work: (tab: Tab) => Promise<Value>,
): Promise<Value> {
  const root = await browser.target().createCDPSession();
  const { targetId } = await root.send('Target.createTarget', { url: 'about:blank' });
  const { sessionId } = await root.send('Target.attachToTarget', { targetId, flatten: true });
  const devtools = root.connection()?.session(sessionId);
  if (!devtools) throw new Error('The new tab could not be reached');
  await devtools.send('Page.enable');
  await devtools.send('Page.addScriptToEvaluateOnNewDocument', { source: PAGE_HELPERS });
  await devtools.send('Emulation.setDeviceMetricsOverride', { ...PHONE, deviceScaleFactor: 1, mobile: true });
  await devtools.send('Emulation.setTouchEmulationEnabled', { enabled: true });
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  // The tab's process must finish its own start first.
  await sleep(500);
  const evaluate: Tab['evaluate'] = async (inPage, argument) => {
    const expression = `(${inPage})(${JSON.stringify(argument)})`;
    const options = { expression, awaitPromise: true, returnByValue: true };
    const { result, exceptionDetails } = await devtools.send('Runtime.evaluate', options);
    if (exceptionDetails) throw new Error(exceptionDetails.exception?.description);
    return result.value;
  };
  const value = await work({ profile, devtools, evaluate });
  await root.send('Target.closeTarget', { targetId });
  return value;
}

/**
 * Gives each profile's results, one for each round. The profiles take turns, so that a slow spell of the machine falls
 * on all of them. Only one tab is open at a time, as a slowed tab keeps a core busy even when it is idle.
 */
export async function inTurns<Value>(
  profiles: readonly Profile[],
  rounds: number,
  measure: (tab: Tab, round: number) => Promise<Value>,
  slowdown = SLOWDOWN,
): Promise<Value[][]> {
  const browsers: Browser[] = [];
  const results = profiles.map((): Value[] => []);
  try {
    for (const profile of profiles) {
      browsers.push(await puppeteer.launch({ ...bareChromiumOptions(), userDataDir: await profile.release() }));
    }
    for (let round = 0; round < rounds; round++) {
      for (const [index, profile] of profiles.entries()) {
        results[index].push(await withTab(browsers[index], profile, slowdown, (tab) => measure(tab, round)));
      }
    }
    return results;
  } finally {
    for (const browser of browsers) await browser.close();
  }
}
