import { type Game, isDeletionNote, summarize } from '../../../game/index.ts';
import { isBlank, isListed } from '../../../library/counting.ts';
import type { Owners } from '../../../play/choosing.ts';
import type { SettingsStore } from '../../../play/device.ts';
import type { PuzzleLogs } from '../../../play/puzzleLogs.ts';
import { type PuzzleLog, wasTried } from '../../../puzzles/index.ts';
import { versionOf } from '../../../rules/index.ts';
import type { Transfer } from '../../../share/index.ts';
import { BACKUP_CLOSING, backupEntry, backupOpening } from '../../../share/writeJson.ts';

const GAMES_A_BATCH = 25;

interface Backup {
  readonly content: BlobPart[];
  /** As Progress counts them. */
  readonly games: number;
  /** The games that could not be read in full. */
  readonly incomplete: number;
  /** Storage failed, so the backup has only what was in memory and what had been read by then. */
  readonly isPartial: boolean;
  readonly hasPuzzles: boolean;
  /** The stored puzzles could not be read. */
  readonly lacksPuzzles: boolean;
}

/** All that a backup is written from, and restored to. */
export interface Stores extends Owners {
  readonly puzzleLogs: PuzzleLogs;
  readonly settings: SettingsStore;
}

/** Which logs go in. */
interface Choice {
  hasGame(id: string): boolean;
  hasPuzzle(log: PuzzleLog): boolean;
  readonly transfer?: Transfer;
}

/** Restoring a backup only ever adds, so it has no use for deletions. */
const EVERYTHING: Choice = { hasGame: (id) => !isDeletionNote(id), hasPuzzle: () => true };

export async function writeBackup(
  { library, table, puzzleLogs, settings }: Stores,
  onProgress: (share: number) => void,
  { hasGame, hasPuzzle, transfer } = EVERYTHING,
): Promise<Backup> {
  onProgress(0);
  await puzzleLogs.load();
  const { logs, isLoaded } = puzzleLogs.get();
  // The browser may keep blobs on disk.
  const parts: Blob[] = [];
  const written = new Set<string>();
  let [games, incomplete, isPartial, version] = [0, 0, false, 1];

  function add(batch: readonly Game[]) {
    const entries: string[] = [];
    for (const game of batch) {
      const summary = summarize(game);
      if (isBlank(summary) || written.has(game.id)) continue;
      entries.push(backupEntry(game, written.size));
      written.add(game.id);
      version = Math.max(version, versionOf(game));
      if (isListed(summary)) games++;
    }
    parts.push(new Blob(entries));
  }

  add(library.unsaved());
  try {
    const ids = (await library.storedIds()).filter(hasGame);
    for (let start = 0; start < ids.length; start += GAMES_A_BATCH) {
      onProgress(start / ids.length);
      const opened = await Promise.all(ids.slice(start, start + GAMES_A_BATCH).map(library.open));
      // Only good events go in: one bad one would have the whole backup refused.
      add(opened.flatMap(({ game }) => game ?? []));
      incomplete += opened.filter(({ status }) => status !== 'whole' && status !== 'missing').length;
    }
  } catch {
    add([table.current()]);
    isPartial = true;
  }
  const puzzles = [...logs.values()].filter(hasPuzzle);
  const content = [backupOpening(settings.get(), written.size, version, puzzles, transfer), ...parts, BACKUP_CLOSING];
  return { content, games, incomplete, isPartial, hasPuzzles: puzzles.some(wasTried), lacksPuzzles: !isLoaded };
}
