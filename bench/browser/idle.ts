import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Page } from '@playwright/test';
import { formatBoard, openingPosition, PRESETS } from '../../src/rules/index.ts';
import { report } from './figures.ts';
import { SETTLE_MS, withProfile } from './profile.ts';
import { seedUsualGames } from './seeding.ts';

const MINUTE_MS = 60_000;
const SPELL_MS = 20_000;
/** No search decides its opening in Montana. */
const HARD_DEAL = 3;

/** The seconds of processor time that all the browser's processes take in a minute like the next spell. */
async function secondsAMinute(page: Page, spell = SPELL_MS): Promise<number> {
  const devtools = await (page.context().browser() as Browser).newBrowserCDPSession();
  const used = async () =>
    (await devtools.send('SystemInfo.getProcessInfo')).processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  const before = await used();
  await sleep(spell);
  return (((await used()) - before) * MINUTE_MS) / spell;
}

/** A tab under a driver is never hidden, so the page is only told that it is. */
const setShown = (page: Page, isShown: boolean) =>
  page.evaluate(
    (value) => {
      Object.defineProperty(document, 'visibilityState', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    },
    isShown ? 'visible' : 'hidden',
  );

/** Work has a second to stop. */
async function reportRest(what: string, page: Page): Promise<void> {
  await sleep(1000);
  report(what, await secondsAMinute(page, SPELL_MS / 2), 's', { atMost: 1 });
}

export const benchIdle = (): Promise<void> =>
  withProfile(async (profile) => {
    await seedUsualGames(profile, 100);
    console.log('Processor time a minute, unslowed');
    const page = await profile.open('#deal=2', { slowdown: 1 });
    await sleep(SETTLE_MS);
    report('A table before the first move', await secondsAMinute(page), 's');
    await page.locator(profile.site.movable).first().click();
    await sleep(SETTLE_MS);
    report('A table whose clock shows seconds', await secondsAMinute(page), 's');
    // A whole minute holds one tick of the resting clock.
    await sleep(MINUTE_MS - SPELL_MS);
    report('A table left alone for a minute', await secondsAMinute(page, MINUTE_MS), 's', { atMost: 0.5 });

    await page.evaluate(() => location.assign('#/statistics'));
    // The latest few are reviewed unasked.
    await page.getByRole('button', { name: 'Stop' }).press('Enter');
    await page.getByRole('button', { name: 'Review the rest' }).press('Enter');
    await page.getByText(/Reviewing, \d\d to go/).waitFor();
    report('Reviews in the background', await secondsAMinute(page), 's', { atMost: 15 });
    await setShown(page, false);
    await reportRest('The same in a hidden tab', page);
    await setShown(page, true);
    report('Shown again', await secondsAMinute(page, SPELL_MS / 2), 's', { atLeast: 5 });
    await page.evaluate(() => location.assign('#/help'));
    await reportRest('After leaving their screen', page);

    await page.evaluate(() => location.assign('#/import'));
    await page
      .getByLabel('Paste a link')
      .fill(`twos=free\n${formatBoard(openingPosition(HARD_DEAL, PRESETS.montana)).join('\n')}`);
    await page.getByRole('button', { name: 'Open', exact: true }).click();
    report('The analysis board at work', await secondsAMinute(page, 3000), 's', { atLeast: 20 });
    await setShown(page, false);
    await reportRest('The same in a hidden tab', page);
  });
