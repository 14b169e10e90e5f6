// Measures the production build in Chromium. Name sections to run only those. DIST names another build than dist.
import { cpus } from 'node:os';
import { benchBackup } from './backup.ts';
import { benchDevices } from './devices.ts';
import { benchFloor } from './floor.ts';
import { benchIdle } from './idle.ts';
import { benchLibrary, benchProgress } from './library.ts';
import { benchLongGame } from './longGame.ts';
import { benchMemory } from './memory.ts';
import { benchPlay } from './play.ts';
import { SLOWDOWN } from './profile.ts';
import { benchRestore } from './restore.ts';
import { benchSeeking } from './seek.ts';

const SECTIONS: Record<string, () => Promise<void>> = {
  floor: benchFloor,
  play: benchPlay,
  seek: benchSeeking,
  long: benchLongGame,
  memory: benchMemory,
  library: benchLibrary,
  progress: benchProgress,
  idle: benchIdle,
  backup: benchBackup,
  restore: benchRestore,
  devices: benchDevices,
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(SECTIONS, name));
if (unknown) {
  console.error(`There is no section "${unknown}". The sections are ${Object.keys(SECTIONS).join(', ')}.`);
  process.exit(2);
}

console.log(`${cpus().length} × ${cpus()[0].model}, CPU slowed ${SLOWDOWN} times unless a line says otherwise`);
for (const name of asked.length > 0 ? asked : Object.keys(SECTIONS)) await SECTIONS[name]();
