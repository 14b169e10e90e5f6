import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type BrowserContext, chromium, type Page } from '@playwright/test';
import { chromiumOptions } from '../../scripts/browsers.ts';
import { startAppServer } from '../../src/cli/appServer.ts';

export const SLOWDOWN = 4;
export const PHONE = { width: 390, height: 844 };
export const DESKTOP = { width: 1440, height: 900 };
/** Long enough for a deal, and for the work that the app puts off until after its start. */
export const SETTLE_MS = 4000;

/** A build to measure, with the selectors of its board. */
export interface Site {
  readonly folder: string;
  readonly cell: string;
  readonly card: string;
  /** The cells whose card moves on a single tap. */
  readonly movable: string;
}

export const APP: Site = {
  folder: process.env.DIST ?? 'dist',
  cell: '.cell',
  card: '.cards [data-card]',
  movable: '.cell[aria-label*="can move"]:not([aria-label^="2 "])',
};

export interface Profile {
  readonly site: Site;
  readonly url: string;
  readonly folder: string;
  /** Closes the browser, so that another can use the profile, and gives the profile's folder. */
  release(): Promise<string>;
  /** A new tab, slowed before it loads. */
  open(path?: string, options?: { slowdown?: number; viewport?: typeof PHONE }): Promise<Page>;
}

/** Runs in the page. Resolves after the first frame that holds an element, with the time since the navigation began. */
const whenShown = (selector: string): Promise<number> =>
  new Promise((resolve) => {
    const look = () =>
      document.querySelector(selector)
        ? scheduler.postTask(() => resolve(performance.now()), { priority: 'user-blocking' })
        : requestAnimationFrame(look);
    requestAnimationFrame(look);
  });

/** tsx wraps named functions in `__name`, also those that are sent to the page. */
export const PAGE_HELPERS = `globalThis.__name = (value) => value; window.whenShown = ${whenShown}`;

async function launch(folder: string): Promise<BrowserContext> {
  const context = await chromium.launchPersistentContext(folder, {
    ...chromiumOptions(),
    viewport: PHONE,
    hasTouch: true,
  });
  context.setDefaultTimeout(900_000);
  await context.addInitScript(PAGE_HELPERS);
  return context;
}

/** A fresh profile on disk with the site installed, and its server stopped: everything is measured offline. */
export async function withProfile<Value>(work: (profile: Profile) => Promise<Value>, site = APP): Promise<Value> {
  if (!existsSync(join(site.folder, 'sw.js'))) throw new Error(`There is no build in ${site.folder}`);
  const folder = mkdtempSync(join(tmpdir(), 'gaps-bench-'));
  const profileFolder = join(folder, 'profile');
  const server = await startAppServer(site.folder, 0);
  let context: BrowserContext | undefined;
  const open: Profile['open'] = async (path = '', { slowdown = SLOWDOWN, viewport = PHONE } = {}) => {
    context ??= await launch(profileFolder);
    const page = await context.newPage();
    await page.setViewportSize(viewport);
    await (await context.newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: slowdown });
    await page.goto(server.url + path);
    await page.locator('main, pre').waitFor({ state: 'attached' });
    return page;
  };
  async function release() {
    await context?.close();
    context = undefined;
    return profileFolder;
  }
  try {
    const first = await open('#/history', { slowdown: 1 });
    // The floor has no code of its own for this.
    await first.evaluate(() => navigator.serviceWorker.register('sw.js'));
    await first.waitForFunction(() => navigator.serviceWorker.controller !== null);
    await first.close();
    await server.close();
    return await work({ site, url: server.url, folder, open, release });
  } finally {
    await release();
    await server.close();
    rmSync(folder, { recursive: true });
  }
}

declare global {
  interface Window {
    whenShown(selector: string): Promise<number>;
  }
}
