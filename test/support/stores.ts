import { onTestFinished } from 'vitest';
import { createTransfers } from '../../src/features/backup/model/transfers.ts';
import { DEFAULT_SETTINGS } from '../../src/game/index.ts';
import { observable } from '../../src/library/observable.ts';
import { createPuzzleLogs } from '../../src/play/puzzleLogs.ts';
import { createTable } from '../../src/play/table.ts';
import { openPuzzleStore } from '../../src/store/puzzleStore.ts';
import { newLibrary } from './library.ts';

/** A value in web storage. */
export function slot() {
  const { get, set } = observable(null);
  return { read: get, write: (value) => set(structuredClone(value)) ?? true };
}

export const newDevice = (journal = slot()) => ({
  isVisible: observable(true),
  motionScale: () => 0,
  tabGame: slot(),
  pausedClock: slot(),
  deletions: slot(),
  journal,
});

/** All that a backup is written from and restored to, with an untouched deal on the table. */
export function newStores(library = newLibrary(), chosen = {}) {
  const current = observable({ ...DEFAULT_SETTINGS, ...chosen });
  const settings = { ...current, replace: current.set };
  const table = createTable({}, { library, settings, device: newDevice() });
  const puzzleStore = openPuzzleStore(`${library.name}-puzzles`);
  onTestFinished(puzzleStore.close);
  const stores = { library, table, settings, puzzleStore, puzzleLogs: createPuzzleLogs(puzzleStore, slot()) };
  return { ...stores, transfers: createTransfers(stores, slot()) };
}
