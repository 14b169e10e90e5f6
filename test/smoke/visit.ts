import { appendFileSync, cpSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { startAppServer } from '../../src/cli/appServer.ts';

/**
 * A browser and a server for one test. WebKit's driver cannot run a script before a page's own, and the page's policy
 * forbids inline ones. So `before` joins the start check in a copy of the build: that runs before the app on every
 * load, offline too.
 */
export async function startVisit(launch, before = '') {
  const site = mkdtempSync(join(tmpdir(), 'gaps-site-'));
  onTestFinished(() => rmSync(site, { recursive: true }));
  cpSync('dist', site, { recursive: true });
  const startCheck = readdirSync(join(site, 'assets')).find((file) => file.startsWith('start-check-'));
  appendFileSync(join(site, 'assets', startCheck), before);
  const server = await startAppServer(site, 0);
  onTestFinished(server.close);
  const page = await launch();
  onTestFinished(page.close);
  const expectShown = (selector) =>
    expect.poll(() => page.evaluate(`document.querySelector('${selector}') !== null`)).toBe(true);
  return {
    ...page,
    server,
    expectShown,
    expectCard: (label) => expectShown(`[aria-label^="${label},"]`),
    expectText: (text) => expect.poll(() => page.evaluate('document.body.textContent')).toMatch(text),
  };
}
