import { choiceTimes } from '../../../game/index.ts';

import type { Library } from '../../../library/library.ts';
import type { SettingsStore } from '../../../play/device.ts';
import { knownListing } from '../../../play/knownListing.ts';
import type { PuzzleLogs } from '../../../play/puzzleLogs.ts';
import { wasTried } from '../../../puzzles/index.ts';

/** The player is asked again each time that they have this many times as much to lose. */
const GROWTH = 3;

interface Stores {
  readonly library: Library;
  readonly puzzleLogs: PuzzleLogs;
  readonly settings: SettingsStore;
}

/** How much the player has to lose: each game and each puzzle that was tried, or else their settings. */
export async function amountOfProgress({ library, puzzleLogs, settings }: Stores): Promise<number> {
  const [{ games }] = await Promise.all([knownListing(library), puzzleLogs.get().isLoaded || puzzleLogs.load()]);
  const puzzles = [...puzzleLogs.get().logs.values()].filter(wasTried);
  const played = games.filter((game) => game.origin !== 'shared');
  return played.length + puzzles.length || Math.min(1, Object.keys(choiceTimes(settings.get())).length);
}

export const isWorthAskingAgain = (amount: number, whenLastAsked: number): boolean =>
  amount > 0 && amount >= whenLastAsked * GROWTH;
