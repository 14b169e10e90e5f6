import { spawnSync } from 'node:child_process';
import { closeSync, mkdtempSync, openSync, rmSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { DEFAULT_SETTINGS } from '../../src/game/index.ts';
import { BACKUP_CLOSING, backupEntry, backupOpening, MAX_BACKUP_BYTES } from '../../src/share/index.ts';
import { usualGame } from '../browser/games.ts';
import { seconds, target, timed } from './figures.ts';

const HEAP_MB = 256;
const COMMAND = fileURLToPath(new URL('../../build/gaps.js', import.meta.url));
const REPORT_PEAK = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

/** Fills a backup to the limit with copies of one log, and gives their number. */
function writeLargest(file: string, events: readonly unknown[]): number {
  const descriptor = openSync(file, 'w');
  let [size, count] = [writeSync(descriptor, backupOpening(DEFAULT_SETTINGS, 0)), 0];
  for (; size < MAX_BACKUP_BYTES - 20_000; count++)
    size += writeSync(descriptor, backupEntry({ id: `g${count}`, events }, count));
  writeSync(descriptor, BACKUP_CLOSING);
  closeSync(descriptor);
  return count;
}

export function benchStreaming(): void {
  const folder = mkdtempSync(join(tmpdir(), 'gaps-bench-'));
  const file = join(folder, 'backup.json');
  const { events } = usualGame(1);
  try {
    for (const [kind, log] of Object.entries({ usual: events, unplayed: events.slice(0, 1) })) {
      const count = writeLargest(file, log);
      const args = [`--max-old-space-size=${HEAP_MB}`, '--import', REPORT_PEAK, COMMAND, 'verify', '--json', file];
      const [{ status, stderr }, time] = timed(() =>
        spawnSync(process.execPath, args, { stdio: ['ignore', 'ignore', 'pipe'] }),
      );
      const figure = `${seconds(time)}, and ${(Number(stderr) / 1024).toFixed(0)} MB for the whole process`;
      console.log(`gaps verify on the largest backup, of ${count} ${kind} games`);
      target(status === 0, `within a heap of ${HEAP_MB} MB`, status === 0 ? figure : String(stderr).slice(0, 200));
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}
