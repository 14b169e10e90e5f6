import { test as base, expect } from '@playwright/test';
import { headlessShellOptions } from '../../../scripts/browsers.ts';
import { startAppServer } from '../../../src/cli/appServer.ts';
import { dayOfDeal } from '../../../src/rules/index.ts';

export { expect };
export const DESKTOP = { width: 1440, height: 900 };

// Options for `test.use`. A player has both, and playwright.config.ts turns both off.
export const WITH_MOTION = { reducedMotion: 'no-preference' };
export const WITH_SERVICE_WORKER = { serviceWorkers: 'allow' };

/** Collects what must never happen on any page: an uncaught error, a broken policy, a request to another origin. */
function watchForTrouble(context) {
  const trouble = [];
  context.on('weberror', (error) => trouble.push(String(error.error())));
  context.on('console', (message) => /Content Security Policy/.test(message.text()) && trouble.push(message.text()));
  context.on(
    'request',
    (request) => /^https?:\/\/(?!127\.0\.0\.1[:/])/.test(request.url()) && trouble.push(request.url()),
  );
  return trouble;
}

export const test = base.extend({
  launchOptions: [headlessShellOptions(), { scope: 'worker' }],
  /** Each test has a server of its own, which it may stop. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  server: async ({}, use) => {
    const server = await startAppServer('dist', 0);
    await use(server);
    await server.close();
  },
  /** Opens a page in a browser profile of its own. */
  otherDevice: async ({ browser }, use) => {
    const devices = [];
    await use(async (options) => {
      const context = await browser.newContext(options);
      devices.push({ context, trouble: watchForTrouble(context) });
      return context.newPage();
    });
    for (const { context } of devices) await context.close();
    expect(devices.flatMap(({ trouble }) => trouble)).toEqual([]);
  },
  baseURL: ({ server }, use) => use(server.url),
  context: async ({ context }, use) => {
    const trouble = watchForTrouble(context);
    await use(context);
    expect(trouble).toEqual([]);
  },
});

export const button = (page, name) => page.getByRole('button', { name: new RegExp(`^${name}`) });
export const status = (page) => page.locator('.status');
export const notice = (page, words) => page.locator('.notice', { hasText: words });
export const fact = (page, name) => page.locator('.facts > div', { hasText: name }).locator('dd');
export const tile = (page, name) =>
  page.locator('.tiles > div', { has: page.getByText(name, { exact: true }) }).locator('dd');
export const expectPhase = (page, phase) => expect(page.locator('[data-phase]')).toHaveAttribute('data-phase', phase);

export const dealName = (page) => page.locator('.table-bar h1 small');

/** A day's number may be shown as that day, which it is under the rules of Gaps. */
export function expectDeal(page, deal) {
  const day = dayOfDeal(deal);
  const daily = day ? `|^Daily deal, .*\\b${day.getDate()}\\b.*${day.getFullYear()}` : '';
  return expect(dealName(page)).toHaveText(new RegExp(`^(Deal )?${deal}$${daily}`));
}

export const openOtherExports = (page) => page.getByText('Other links and files').click();

export async function openDeal(page, setup, base = './') {
  await page.goto(`${base}#deal=${setup}`);
  // The fragment goes once the deal is stored.
  await expect(page).not.toHaveURL(/deal=/);
  await expectDeal(page, Number.parseInt(setup, 10));
}

/** Chooses from the menu, or from its More. */
export async function fromMenu(page, name) {
  await button(page, 'Menu').click();
  const entry = (words) => page.locator('.dialog-body').locator('a, button').filter({ hasText: words });
  await entry('Settings').waitFor();
  if ((await entry(name).count()) === 0) await entry('More').press('Enter');
  await entry(name).click();
}

export const goTo = (page, hash) => page.evaluate((to) => void location.assign(to), hash);

/** Needs `WITH_SERVICE_WORKER`. */
export const whenOfflineReady = (page) => page.waitForFunction(() => navigator.serviceWorker.controller !== null);

/** Reminders and background reviews start with the features, once their code, styles and words are there. */
export const whenFullyStarted = async (page) => {
  const files = () =>
    performance.getEntriesByType('resource').flatMap(({ name }) => (name.includes('/features-') ? name : []));
  await expect.poll(() => page.evaluate(files)).toHaveLength(3);
  const scripts = (await page.evaluate(files)).filter((name) => name.endsWith('.js'));
  await page.evaluate(
    (names) => Promise.all(names.map((name) => import(name))).then(() => new Promise(requestAnimationFrame)),
    scripts,
  );
};

/** Runs the page's clock ahead, a second at a time, until this shows. The test must have taken over `page.clock`. */
export async function hurryUntil(page, locator) {
  const isShown = () => page.clock.runFor(1000).then(() => locator.isVisible());
  await expect.poll(isShown, { message: `${locator} shows`, intervals: [50], timeout: 150_000 }).toBe(true);
}

export const withSettings = (context, settings) =>
  context.addInitScript(
    (json) => location.protocol === 'http:' && localStorage.setItem('gaps.settings', json),
    JSON.stringify(settings),
  );

export async function downloadOf(page, control) {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return Buffer.concat(await (await download.createReadStream()).toArray()).toString();
}

/** Presses a button that asks for a file, and picks one with this content. */
export async function chooseFile(page, content, control = 'Choose a file') {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, control).click()]);
  await chooser.setFiles({ name: 'games.txt', mimeType: 'text/plain', buffer: Buffer.from(content) });
}

export const chooseBackup = (page, content) => chooseFile(page, content, 'Restore a backup');

/** The first step of any hint that has a move to make. */
export const AIM =
  /can join its run|can start a run|a better start|can clear the place|That helps|comes last of|no more cards in place/;

/** A button of a review's key moment, once the review is done. */
export const pressKeyMoment = (page, name) => button(page.locator('.key-moment'), name).click({ timeout: 150_000 });

/** Says yes whenever the app asks before giving help. The question itself is tested in test/features/hints. */
export const agreeToHelp = (page, say = (english) => english) =>
  page.addLocatorHandler(page.getByRole('dialog', { name: say('Use help?') }), (dialog) =>
    dialog.getByRole('button', { name: say('Use help'), exact: true }).press('Enter'),
  );

export const showMeter = (page) => button(page, 'Show chance').click();
