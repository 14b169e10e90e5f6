import { foldChecked, summarize } from '../../../game/index.ts';
import { isListed, isPlayed } from '../../../library/counting.ts';
import { asKept } from '../../../library/identity.ts';
import type { Library } from '../../../library/library.ts';
import type { Tally } from '../../../library/merge.ts';
import { takeUpGameInProgress } from '../../../play/choosing.ts';
import type { GameSource } from '../../../share/index.ts';
import type { Stores } from './backup.ts';
import type { Backups } from './reading.ts';
import { restoredSettings } from './restoredSettings.ts';

// Stores what has been read and checked. Only a backup can be restored as the player's own, and any other game is kept
// as someone else's. Both reject if storage fails, and are safe to repeat.

export interface Progress {
  readonly kind: 'restore' | 'keep';
  readonly stored: number;
  readonly total: number;
}

export type Report = (progress: Progress) => void;

export async function restoreBackups(stores: Stores, backups: Backups, report: Report): Promise<Tally> {
  const { library, puzzleLogs, settings } = stores;
  const onStored = (stored: number) => report({ kind: 'restore', stored, total: backups.games.length });
  onStored(0);
  const hasPlayed = (await library.listing.refresh()).some(isPlayed);
  const tally = await library.merge(backups.games, onStored);
  await puzzleLogs.restore(backups.puzzles);
  for (const backedUp of backups.settings) settings.replace(restoredSettings(settings.get(), backedUp, hasPlayed));
  await takeUpGameInProgress(stores);
  return tally;
}

interface Keeping {
  readonly games: GameSource;
  readonly now: number;
  /** A backup also holds deals that its owner never played, and those are nothing to keep. */
  readonly isBackup?: boolean;
}

/** Keeps games as someone else's, unless the library has them already. The player's own games never change. */
export function keepGames(library: Library, { games, now, isBackup }: Keeping, report: Report): Promise<Tally> {
  let skipped = 0;
  async function* kept() {
    for await (const game of games) {
      if (isBackup && !isListed(summarize(foldChecked(game)))) skipped++;
      else yield asKept(game, now);
    }
  }
  // One game is stored whole or not at all, and too quickly to tell of.
  const onStored = (count: number) =>
    games.length > 1 && report({ kind: 'keep', stored: count + skipped, total: games.length });
  onStored(0);
  return library.merge(kept(), onStored);
}
