import { foldChecked, summarize } from '../../../game/index.ts';
import { isListed, isPlayed } from '../../../library/counting.ts';
import { asKept } from '../../../library/identity.ts';
import type { Library } from '../../../library/library.ts';
import type { Tally } from '../../../library/merge.ts';
import type { ImportProgress } from '../../../library/store.ts';
import { takeUpGameInProgress } from '../../../play/choosing.ts';
import type { GameSource } from '../../../share/index.ts';
import type { Stores } from './backup.ts';
import type { Backups } from './reading.ts';
import { restoredSettings } from './restoredSettings.ts';

// Stores what has been read and checked. Only a backup can be restored as the player's own, and any other game is kept
// as someone else's. Both reject if storage fails, and are safe to repeat.

export type Report = (progress: ImportProgress) => void;

/** Without `report` it is done in the background, and leaves no word if it is cut off. */
export async function restoreBackups(stores: Stores, backups: Backups, report?: Report): Promise<Tally> {
  const { library, puzzleLogs, settings } = stores;
  const progressAt = (stored: number) =>
    ({ kind: 'restore', stored, total: backups.games.length - backups.notes }) as const;
  report?.(progressAt(0));
  if (report) await library.noteImport(progressAt(0));
  const hasPlayed = (await library.listing.refresh()).some(isPlayed);
  // The small things go first, so that a restore that is cut off lacks only games.
  await puzzleLogs.restore(backups.puzzles);
  for (const backedUp of backups.settings) settings.replace(restoredSettings(settings.get(), backedUp, hasPlayed));
  const tally = await library.merge(backups.games, report && { progressAt, report });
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
  if (games.length <= 1) return library.merge(kept());
  const progressAt = (count: number) => ({ kind: 'keep', stored: count + skipped, total: games.length }) as const;
  report(progressAt(0));
  return library.merge(kept(), { progressAt, report });
}
