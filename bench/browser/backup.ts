import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { report } from './figures.ts';
import { type Profile, withProfile } from './profile.ts';
import { seedUsualGames } from './seeding.ts';

async function backUp(profile: Profile, file: string): Promise<number> {
  const page = await profile.open('#/import');
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save a backup' }).click();
  const start = performance.now();
  await (await download).saveAs(file);
  return (performance.now() - start) / 1000;
}

/** Restores a backup from the import screen, and gives the seconds that it took. */
export async function restore(page: Page, file: string): Promise<number> {
  const choosing = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Restore a backup' }).click();
  const chooser = await choosing;
  const start = performance.now();
  await chooser.setFiles(file);
  await page
    .getByText(/^Backup restored/)
    .first()
    .waitFor();
  return (performance.now() - start) / 1000;
}

async function backUpAndRestore(profile: Profile, name: string): Promise<number> {
  const file = join(profile.folder, 'backup.json');
  const out = await backUp(profile, file);
  const back = await withProfile(async (empty) => restore(await empty.open('#/import'), file));
  report(`Backup of ${name} games`, out, 's');
  report(`Restore of ${name} games`, back, 's');
  return out + back;
}

export async function benchBackup(): Promise<void> {
  const timeFor = (count: number) =>
    withProfile(async (profile) => {
      await seedUsualGames(profile, count);
      return backUpAndRestore(profile, count.toLocaleString('en'));
    });
  const small = await timeFor(1000);
  report('Backup and restore: 10,000 against 1,000', (await timeFor(10_000)) / small, '×', { atMost: 12 });
}
