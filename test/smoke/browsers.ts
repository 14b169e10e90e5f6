import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import puppeteer from 'puppeteer-core';
import { vi } from 'vitest';
import { findProgram } from '../../scripts/browsers.ts';

// Playwright drives only its own builds of these two. Each function gives the same four things to do with a page.

export async function firefox(extraPrefsFirefox = {}) {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findProgram('firefox-esr', 'firefox'),
    extraPrefsFirefox,
  });
  const page = await browser.newPage();
  return {
    visit: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    click: (selector) => page.click(selector),
    close: () => browser.close(),
  };
}

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

export async function webkit() {
  const port = await freePort();
  const home = mkdtempSync(join(tmpdir(), 'gaps-webkit-'));
  const driver = spawn(findProgram('xvfb-run'), ['-a', findProgram('WebKitWebDriver'), `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
    env: { ...process.env, XDG_DATA_HOME: home, XDG_CACHE_HOME: home },
  });
  async function call(method, path, body = undefined) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  await vi.waitFor(() => call('GET', '/status'), { timeout: 30_000 });
  const session = `/session/${(await call('POST', '/session', { capabilities: {} })).sessionId}`;
  return {
    visit: (url) => call('POST', `${session}/url`, { url }),
    evaluate: (expression) => call('POST', `${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    async click(value) {
      const [element] = Object.values(await call('POST', `${session}/element`, { using: 'css selector', value }));
      await call('POST', `${session}/element/${element}/click`, {});
    },
    async close() {
      await call('DELETE', session).finally(() => process.kill(-driver.pid));
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
