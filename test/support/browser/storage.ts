import { setTimeout } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { DEFAULT_SETTINGS, lastEvent } from '../../../src/game/index.ts';
import { BACKUP_CLOSING, backupEntry, backupOpening, makeContinueFragment } from '../../../src/share/index.ts';
import { timedGame, vector } from '../games.ts';
import { chooseBackup, notice } from './app.ts';
import { expectBoard } from './board.ts';

/** Runs `change(stores, argument)` in one transaction on the real database, and returns all that it then holds. */
export const withDatabase = (page, change = () => {}, argument = undefined) =>
  page.evaluate(`(async () => {
    const result = (request) => new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
    // Only the app may create it.
    if (!(await indexedDB.databases()).some(({ name }) => name === 'gaps')) throw new Error('There is no database');
    const database = await result(indexedDB.open('gaps'));
    const transaction = database.transaction(['events', 'summaries', 'meta'], 'readwrite');
    const [events, summaries, meta] = ['events', 'summaries', 'meta'].map((name) => transaction.objectStore(name));
    (${change})({ events, summaries, meta }, ${JSON.stringify(argument)});
    const all = await Promise.all([events.getAll(), summaries.getAll(), meta.get('current')].map(result));
    await new Promise((resolve) => { transaction.oncomplete = resolve; });
    database.close();
    return { events: all[0], summaries: all[1], current: all[2] };
  })()`);

export async function storedEvents(page, id = undefined) {
  const { events, current } = await withDatabase(page);
  return events.filter(({ game }) => game === (id ?? current)).flatMap((record) => record.events);
}

/** A request that is made just as storage is cleared may never be answered, so a slow look is made again. */
export const expectStored = (page, count) =>
  expect(async () => {
    expect(await Promise.race([storedEvents(page), setTimeout(4000, [])])).toHaveLength(count);
  }).toPass({ timeout: 20_000 });

export const backupOf = (games) =>
  backupOpening(DEFAULT_SETTINGS, games.length) + games.map(backupEntry).join('') + BACKUP_CLOSING;

/** Puts games in the library the way a player would. */
export async function restore(page, games, base = './') {
  await page.goto(`${base}#/import`);
  await chooseBackup(page, backupOf(games));
  await expect(notice(page, 'Backup restored')).toBeVisible();
}

/** Puts a game of the vectors on the table by a continue link, and gives the words of the steps that are left. */
export async function openNearEnd(page, about, left = 1) {
  const game = timedGame(about.replace(/\W+/g, '-'), about, 1, { cut: left });
  await page.goto(`./#${makeContinueFragment(game, lastEvent(game).clock)}`);
  await expect(page).not.toHaveURL(/continue=/);
  await expectBoard(page, game);
  return vector(about).words.slice(-left);
}
