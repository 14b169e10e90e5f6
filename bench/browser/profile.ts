import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type BrowserContext, chromium, type Page } from '@playwright/test';
import { chromiumOptions } from '../../scripts/browsers.ts';
import { startAppServer } from '../../src/cli/appServer.ts';

export const SLOWDOWN = 4;
export const PHONE = { width: 390, height: 844 };
export const DESKTOP = { width: 1440, height: 900 };

export interface Profile {
  readonly url: string;
  readonly folder: string;
  /** Closes the browser, so that another can use the profile, and gives the profile's folder. */
  release(): Promise<string>;
  /** A new tab, slowed before it loads. */
  open(path?: string, options?: { slowdown?: number; viewport?: typeof PHONE }): Promise<Page>;
}

/** Runs in the page. Resolves after the first frame that holds an element, with the time since the navigation began. */
export const whenShown = (selector: string): Promise<number> =>
  new Promise((resolve) => {
    const look = () =>
      document.querySelector(selector)
        ? scheduler.postTask(() => resolve(performance.now()), { priority: 'user-blocking' })
        : requestAnimationFrame(look);
    requestAnimationFrame(look);
  });

async function launch(folder: string): Promise<BrowserContext> {
  const context = await chromium.launchPersistentContext(folder, {
    ...chromiumOptions(),
    viewport: PHONE,
    hasTouch: true,
  });
  context.setDefaultTimeout(900_000);
  // tsx wraps named functions in this helper, also those that are sent to the page.
  await context.addInitScript(`globalThis.__name = (value) => value; window.whenShown = ${whenShown}`);
  return context;
}

/** A fresh profile on disk with the app installed, and its server stopped: everything is measured offline. */
export async function withProfile<Value>(work: (profile: Profile) => Promise<Value>): Promise<Value> {
  const folder = mkdtempSync(join(tmpdir(), 'gaps-bench-'));
  const profileFolder = join(folder, 'profile');
  const server = await startAppServer('dist', 0);
  let context: BrowserContext | undefined;
  const open: Profile['open'] = async (path = '', { slowdown = SLOWDOWN, viewport = PHONE } = {}) => {
    context ??= await launch(profileFolder);
    const page = await context.newPage();
    await page.setViewportSize(viewport);
    await (await context.newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: slowdown });
    await page.goto(server.url + path);
    await page.locator('main, pre').waitFor();
    return page;
  };
  async function release() {
    await context?.close();
    context = undefined;
    return profileFolder;
  }
  try {
    const first = await open('#/history', { slowdown: 1 });
    await first.waitForFunction(() => navigator.serviceWorker.controller !== null);
    await first.close();
    await server.close();
    return await work({ url: server.url, folder, open, release });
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
