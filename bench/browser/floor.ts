import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import react from '@vitejs/plugin-react';
import { build } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { reportRatio } from './figures.ts';
import { gameWithEvents } from './games.ts';
import { type Profile, type Site, withProfile } from './profile.ts';
import { seed } from './seeding.ts';
import { startTimes } from './start.ts';
import { tapTimes } from './taps.ts';

// The app's start pays for a larger bundle than the floor's, and for the first runs of XState and of a fuller board.

/** About half of a usual game. */
const STORED_EVENTS = 60;
const STARTS = 11;

/** Like the app, the floor gets a service worker that precaches it, and so starts offline. */
async function buildFloor(folder: string): Promise<Site> {
  await build({
    configFile: false,
    root: join(import.meta.dirname, '../floor'),
    base: './',
    mode: 'production',
    logLevel: 'warn',
    plugins: [
      react(),
      VitePWA({ injectRegister: false, manifest: false, workbox: { clientsClaim: true, inlineWorkboxRuntime: true } }),
    ],
    build: { outDir: folder, emptyOutDir: true },
  });
  return { folder, cell: 'button', card: 'b', movable: 'button:not([aria-label^="gap"])' };
}

async function seedFloor(profile: Profile): Promise<void> {
  const page = await profile.open('', { slowdown: 1 });
  await page.locator(profile.site.cell).first().waitFor();
  await page.evaluate(async (count) => {
    const opening = indexedDB.open('floor');
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    const transaction = opening.result.transaction('events', 'readwrite');
    // One card goes back and forth between the first two cells.
    for (let move = 1; move <= count; move++) transaction.objectStore('events').add(move % 2);
    await new Promise((resolve) => transaction.addEventListener('complete', resolve));
  }, STORED_EVENTS);
  await page.close();
}

async function compare(app: Profile, floor: Profile): Promise<void> {
  await seed(app, [gameWithEvents(STORED_EVENTS)]);
  await seedFloor(floor);
  const names = ['app', 'floor'] as const;
  reportRatio('Start', names, await startTimes([app, floor], STARTS), 1.5);
  // The slowing spares other threads, so work that is only moved to one would pass for a gain.
  reportRatio('Start, unslowed', names, await startTimes([app, floor], STARTS, 1), 1.5);
  const { work, save } = await tapTimes([app, floor]);
  reportRatio('Work for a tap', names, work, 2);
  reportRatio('Tap to save', names, save, 1.5);
}

export async function benchFloor(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'gaps-floor-'));
  try {
    const site = await buildFloor(folder);
    await withProfile((app) => withProfile((floor) => compare(app, floor), site));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
