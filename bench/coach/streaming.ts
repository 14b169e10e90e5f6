import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdtempSync, openSync, rmSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { DEFAULT_SETTINGS } from '../../src/game/index.ts';
import { BACKUP_CLOSING, backupEntry, backupOpening, MAX_BACKUP_BYTES } from '../../src/share/index.ts';
import { usualGame } from '../browser/games.ts';
import { seconds, target } from './figures.ts';

const HEAP_MB = 256;
const SEARCHED_GAMES = 5;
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

/** A command checks the whole file before it prints, so one that would search for days can be left after `lines`. */
async function benchCommand(command: string, file: string, lines = Number.POSITIVE_INFINITY): Promise<void> {
  const start = performance.now();
  const flags = [`--max-old-space-size=${HEAP_MB}`, '--import', REPORT_PEAK];
  const child = spawn(process.execPath, [...flags, COMMAND, ...command.split(' '), file]);
  let printed = 0;
  createInterface(child.stdout).on('line', () => ++printed === lines && child.stdout.destroy());
  const [errors, [status]] = await Promise.all([text(child.stderr), once(child, 'close')]);
  const megabytes = (Number(errors) / 1024).toFixed(0);
  const figure = `${printed} games in ${seconds(performance.now() - start)}, and ${megabytes} MB for the whole process`;
  target(status === 0, `${command} within a heap of ${HEAP_MB} MB`, status === 0 ? figure : errors.slice(0, 200));
}

export async function benchStreaming(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'gaps-bench-'));
  const file = join(folder, 'backup.json');
  const { events } = usualGame(1);
  try {
    for (const [kind, log] of Object.entries({ usual: events, unplayed: events.slice(0, 1) })) {
      console.log(`The largest backup, of ${writeLargest(file, log)} ${kind} games`);
      await benchCommand('verify --json', file);
      await benchCommand('solve', file, SEARCHED_GAMES);
      await benchCommand('review --json', file, SEARCHED_GAMES);
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}
