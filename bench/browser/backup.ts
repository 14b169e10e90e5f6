import { join } from 'node:path';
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

const restore = (file: string) =>
  withProfile(async (profile) => {
    const page = await profile.open('#/import');
    await page.locator('input[type=file]').setInputFiles(file);
    const start = performance.now();
    await page.getByText('Backup restored').waitFor();
    return (performance.now() - start) / 1000;
  });

async function backUpAndRestore(profile: Profile, name: string): Promise<number> {
  const file = join(profile.folder, 'backup.json');
  const [out, back] = [await backUp(profile, file), await restore(file)];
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
