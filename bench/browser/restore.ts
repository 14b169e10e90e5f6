import { appendFileSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Page } from '@playwright/test';
import { DEFAULT_SETTINGS } from '../../src/game/index.ts';
import { BACKUP_CLOSING, backupEntry, backupOpening } from '../../src/share/index.ts';
import { restore } from './backup.ts';
import { report } from './figures.ts';
import { usualGame } from './games.ts';
import { SETTLE_MS, withProfile } from './profile.ts';

/** These make a file of about 80 MB. */
const GAMES = 10_800;
/** A sample takes tens of milliseconds, so more of them would take a core from the browser. */
const SAMPLE_MS = 100;
/** The app may still be at work when it says that it is done. */
const AFTER_RESTORE_MS = 2000;

/** In MB. */
interface Memory {
  readonly total: number;
  readonly renderers: number;
}

function writeBackup(file: string): void {
  writeFileSync(file, backupOpening(DEFAULT_SETTINGS, GAMES));
  for (let index = 0; index < GAMES; index++) appendFileSync(file, backupEntry(usualGame(index + 1), index));
  appendFileSync(file, BACKUP_CLOSING);
}

/** A process can end at any moment, and then has nothing to read. */
function readProcess(pid: string, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    return '';
  }
}

/** Playwright starts the browser as the leader of a process group, which all its other processes join. */
async function processGroupOf(page: Page): Promise<string> {
  const devtools = await (page.context().browser() as Browser).newBrowserCDPSession();
  const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
  return groupOf(String(processInfo.find(({ type }) => type === 'browser')?.id));
}

const groupOf = (pid: string): string => readProcess(pid, 'stat').replace(/.*\) /s, '').split(' ')[2];

/** By proportional set size, which counts once what the processes share. */
function memoryOf(group: string): Memory {
  let [total, renderers] = [0, 0];
  for (const pid of readdirSync('/proc').filter((name) => /^\d+$/.test(name) && groupOf(name) === group)) {
    const size = (Number(/^Pss: +(\d+) kB/m.exec(readProcess(pid, 'smaps_rollup'))?.[1] ?? 0) * 1024) / 1e6;
    total += size;
    if (readProcess(pid, 'cmdline').includes('--type=renderer')) renderers += size;
  }
  if (renderers === 0) throw new Error("The browser's memory could not be read");
  return { total, renderers };
}

/** Runs in the page. */
async function countStoredGames(): Promise<number> {
  const opening = indexedDB.open('gaps');
  await new Promise((resolve) => opening.addEventListener('success', resolve));
  const counting = opening.result.transaction('summaries').objectStore('summaries').count();
  await new Promise((resolve) => counting.addEventListener('success', resolve));
  return counting.result;
}

export async function benchRestore(): Promise<void> {
  await withProfile(async (profile) => {
    const file = join(profile.folder, 'backup.json');
    writeBackup(file);
    // Memory does not depend on speed, so this one runs unslowed.
    const page = await profile.open('#/import', { slowdown: 1 });
    const group = await processGroupOf(page);
    // Memory that the browser still holds from its own start would hide as much of the restore's need.
    await sleep(3 * SETTLE_MS);
    const idle = memoryOf(group);
    let peak = idle;
    const sampling = setInterval(() => {
      const now = memoryOf(group);
      if (now.total > peak.total) peak = now;
    }, SAMPLE_MS).unref();
    const seconds = await restore(page, file);
    await sleep(AFTER_RESTORE_MS);
    clearInterval(sampling);
    const stored = await page.evaluate(countStoredGames);
    if (stored < GAMES) throw new Error(`Only ${stored} of ${GAMES} games were restored`);

    const size = statSync(file).size / 1e6;
    report(`Backup file of ${GAMES.toLocaleString('en')} games`, size, 'MB');
    report('Its restore, unslowed', seconds, 's');
    report("Idle memory of all the browser's processes", idle.total, 'MB');
    report('Peak above idle', peak.total - idle.total, 'MB');
    report("The renderers' share of that", peak.renderers - idle.renderers, 'MB');
    report('Peak above idle against the file', (peak.total - idle.total) / size, '×', { atMost: 2 });
  });
}
