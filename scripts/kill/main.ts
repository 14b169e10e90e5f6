// Kills Chromium at random moments of play, restarts it on the same profile, and reports what was lost.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import type { Page } from '@playwright/test';
import { startAppServer } from '../../src/cli/appServer.ts';
import { currentNode, foldEvents, type Game, lineTo, movesTo } from '../../src/game/index.ts';
import { generator } from '../../src/rules/index.ts';
import { readImport } from '../../src/share/index.ts';
import { openRecords } from '../../src/store/eventRecords.ts';
import { startVictim } from './browser.ts';
import { readRecords, reportCommits } from './inPage.ts';
import { tapLine, typeLine } from './playing.ts';

const { values } = parseArgs({
  options: { times: { type: 'string', default: '100' }, seed: { type: 'string', default: '1' } },
});
const times = Number(values.times);
if (!Number.isInteger(times) || times < 1) throw new Error('--times takes a whole number, 1 or more');
const random = generator(Number(values.seed), 0);

const read = await readImport(readFileSync('test/fixtures/logs/same/clean.txt'));
if (!read.ok || read.value.kind !== 'games' || read.value.form === 'json')
  throw new Error('The sample game did not read');
const won = foldEvents('won', read.value.games[0].events).game as Game;
const steps = lineTo(won);

/** The last step to show before the kill, and the longest wait after it. The waits fit within each animation. */
const MOMENTS = {
  'between moves': (from: number) => [from + 1 + (random() % Math.min(30, steps.length - from)), 40],
  'in a shuffle': (from: number) => [steps.indexOf('shuffle', from) + 1, 500],
  'in the win animation': () => [steps.length, 800],
};
type Moment = keyof typeof MOMENTS;
const MOMENT_ORDER: readonly Moment[] = ['in a shuffle', 'between moves', 'in the win animation', 'between moves'];

const ways = [
  { name: 'Typing', play: typeLine },
  { name: 'Tapping', play: tapLine },
].map((way) => ({ ...way, kills: new Map<Moment, number>(), shownNotCommitted: 0 }));

/** The ways alternate, and swap after each round of the moments, so that each way meets every moment. */
const wayOf = (run: number) => ways[(run + Math.floor(run / MOMENT_ORDER.length)) % ways.length];

const committed = new Map<string, number>();
const tally = { lostCommitted: 0, brokenLogs: 0, wrongBoards: 0 };

/** Checks all that the last kill left, and returns how many steps the game on the table has. */
async function inspect(page: Page, lastId: string | undefined): Promise<number> {
  await page.locator('.cell').first().waitFor();
  const records = await page.evaluate(readRecords);
  const open = (id: string) =>
    openRecords(
      id,
      records.filter(({ game }) => game === id),
    );
  for (const [id, count] of committed) {
    const { status, game } = open(id);
    if (status !== 'whole') tally.brokenLogs++;
    tally.lostCommitted += Math.max(0, count - (game?.events.length ?? 0));
  }
  const game = lastId === undefined ? undefined : open(lastId).game;
  if (!game) return 0;
  const facts = await page.locator('.facts dd').allTextContents();
  const title = await page.locator('.table-bar h1 small').textContent();
  if (title !== `Deal ${game.deal}` || facts[1] !== String(movesTo(currentNode(game)))) tally.wrongBoards++;
  return currentNode(game).depth;
}

const profile = mkdtempSync(join(tmpdir(), 'gaps-kill-'));
const server = await startAppServer('dist', 0);
let lastId: string | undefined;
let shown = 0;
for (let run = 0; run <= times; run++) {
  const { page, kill } = await startVictim(profile);
  try {
    // tsx wraps named functions in this helper, also those that are sent to the page.
    await page.addInitScript('globalThis.__name = (value) => value');
    await page.addInitScript(reportCommits);
    page.on('console', (message) => {
      const [kind, subject, count] = message.text().split(' ');
      if (kind === 'shown') shown = Number(subject);
      if (kind === 'committed') committed.set(subject, Number(count));
      if (kind === 'committed') lastId = subject;
    });
    await page.goto(server.url + (run === 0 ? `#deal=${won.deal}` : ''));
    const stored = await inspect(page, lastId);
    if (run > 0) wayOf(run - 1).shownNotCommitted += Math.max(0, shown - stored);
    if (run === times) break;

    await page.goto(`${server.url}#deal=${won.deal}`);
    await page.waitForURL(server.url);
    const from = stored % steps.length;
    const wanted = MOMENT_ORDER[run % MOMENT_ORDER.length];
    const moment = wanted === 'in a shuffle' && !steps.includes('shuffle', from) ? 'between moves' : wanted;
    const [step, longestWait] = MOMENTS[moment](from);
    const reached = page.waitForEvent('console', {
      predicate: (message) => message.text() === `shown ${step}`,
      timeout: 120_000,
    });
    const { play, kills } = wayOf(run);
    // Between moves the play goes on, so that the kill can land in any part of a save.
    const playing = play(page, won, from, moment === 'between moves' ? steps.length : step);
    // The play fails when the browser is killed, but a failure before that must end the test.
    await Promise.race([reached, playing.then(() => reached)]);
    await sleep(random() % longestWait);
    kills.set(moment, (kills.get(moment) ?? 0) + 1);
  } finally {
    await kill();
  }
}
await server.close();
rmSync(profile, { recursive: true, maxRetries: 5 });

console.log(`${times} kills`);
console.log(`Committed events lost: ${tally.lostCommitted} of ${[...committed.values()].reduce((a, b) => a + b)}`);
console.log(`Logs not whole: ${tally.brokenLogs}. Restarts on the wrong game or move: ${tally.wrongBoards}`);
for (const { name, kills, shownNotCommitted } of ways) {
  const moments = [...kills].map(([moment, count]) => `${count} ${moment}`);
  console.log(`${name}: ${[...kills.values()].reduce((a, b) => a + b, 0)} kills (${moments.join(', ')})`);
  console.log(`  Moves that showed but had not been committed yet, and were lost: ${shownNotCommitted}`);
}
process.exitCode = tally.lostCommitted + tally.brokenLogs + tally.wrongBoards > 0 ? 1 : 0;
