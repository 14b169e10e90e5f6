import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { DEFAULT_SETTINGS } from '../../src/game/index.ts';
import { backupOf } from '../../src/share/writeJson.ts';
import { restore } from './backup.ts';
import { report } from './figures.ts';
import { usualGame } from './games.ts';
import { type Profile, withProfile } from './profile.ts';

const DAYS = 365;
const FEW_SECONDS = 5;

const press = (page: Page, name: string) => page.getByRole('button', { name }).press('Enter');

async function afterAYear(profile: Profile, firstDeal: number): Promise<Page> {
  const backup = join(profile.folder, 'backup.json');
  const games = Array.from({ length: DAYS }, (_, day) => usualGame(firstDeal + day));
  writeFileSync(backup, backupOf(games, DEFAULT_SETTINGS).join(''));
  const page = await profile.open('#/import', { slowdown: 1 });
  await restore(page, backup);
  report('A year as a backup', statSync(backup).size / 1e6, 'MB');
  return page;
}

async function carry(from: Page, to: Page, file: string, added: number): Promise<void> {
  const start = performance.now();
  await press(from, 'Send my progress');
  const [download] = await Promise.all([from.waitForEvent('download'), press(from, 'Download')]);
  await download.saveAs(file);
  const sent = performance.now();
  await from.keyboard.press('Escape');
  const [chooser] = await Promise.all([to.waitForEvent('filechooser'), press(to, 'Receive a file')]);
  await chooser.setFiles(file);
  await to.getByText(`Your progress has arrived. ${added} games added`).waitFor();
  report('The transfer', statSync(file).size / 1e6, 'MB');
  report('Sending it, unslowed', (sent - start) / 1000, 's');
  report('Merging it, unslowed', (performance.now() - sent) / 1000, 's', { atMost: FEW_SECONDS });
}

/** Two devices with a year of daily play each. The second sends both years back. */
export const benchDevices = (): Promise<void> =>
  withProfile((one) =>
    withProfile(async (other) => {
      const pages = [await afterAYear(one, 1), await afterAYear(other, 1 + DAYS)];
      const file = join(one.folder, 'progress.txt');
      await carry(pages[0], pages[1], file, DAYS);
      await carry(pages[1], pages[0], file, DAYS);
    }),
  );
