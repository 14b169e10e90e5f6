import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { chromium, type Page } from '@playwright/test';
import { bareChromiumOptions } from '../browsers.ts';

export interface Victim {
  readonly page: Page;
  /** Ends every process of the browser at once, with no chance to finish anything. */
  kill(): Promise<void>;
}

/** Started by hand, as Playwright only ever closes a browser politely. */
export async function startVictim(profile: string): Promise<Victim> {
  const { executablePath, args } = bareChromiumOptions();
  const flags = [
    '--headless',
    '--no-first-run',
    '--disable-gpu',
    '--remote-debugging-port=0',
    `--user-data-dir=${profile}`,
  ];
  const child = spawn(executablePath, [...args, ...flags, 'about:blank'], {
    detached: true,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const exited = once(child, 'exit');
  for await (const line of createInterface({ input: child.stderr })) {
    const address = line.match(/^DevTools listening on (\S+)/)?.[1];
    if (!address) continue;
    const browser = await chromium.connectOverCDP(address);
    child.stderr.resume();
    return {
      page: await browser.contexts()[0].newPage(),
      async kill() {
        process.kill(-(child.pid as number), 'SIGKILL');
        await exited;
      },
    };
  }
  throw new Error('Chromium did not start');
}
