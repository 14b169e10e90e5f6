import { type Game, type Settings, summarize } from '../../../game/index.ts';
import { isBlank, isListed } from '../../../library/counting.ts';
import type { Library } from '../../../library/library.ts';
import type { PuzzleLog } from '../../../puzzles/index.ts';
import { DEFAULT_RULES, sameRules, versionOf } from '../../../rules/index.ts';
import { BACKUP_CLOSING, backupEntry, backupOpening } from '../../../share/writeJson.ts';

// What goes into a backup, and what a backup's settings may replace.

const GAMES_A_BATCH = 25;

export interface Backup {
  readonly content: BlobPart[];
  /** As History counts them. */
  readonly games: number;
  /** The games that could not be read in full. */
  readonly incomplete: number;
  /** Storage failed, so the backup has only what was in memory and what had been read by then. */
  readonly isPartial: boolean;
}

interface Options {
  readonly settings: Settings;
  /** It goes in even if storage does not answer. */
  readonly onTable: Game;
  readonly puzzles?: readonly PuzzleLog[];
  onProgress(share: number): void;
}

export async function writeBackup(
  library: Library,
  { settings, onTable, puzzles, onProgress }: Options,
): Promise<Backup> {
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
    const ids = await library.storedIds();
    for (let start = 0; start < ids.length; start += GAMES_A_BATCH) {
      onProgress(start / ids.length);
      const opened = await Promise.all(ids.slice(start, start + GAMES_A_BATCH).map(library.open));
      // Only good events go in: one bad one would have the whole backup refused.
      add(opened.flatMap(({ game }) => game ?? []));
      incomplete += opened.filter(({ status }) => status !== 'whole' && status !== 'missing').length;
    }
  } catch {
    add([onTable]);
    isPartial = true;
  }
  const content = [backupOpening(settings, written.size, version, puzzles), ...parts, BACKUP_CLOSING];
  return { content, games, incomplete, isPartial };
}

/** The settings, and the rules for a new game, each come from the side where they were chosen last. */
export function restoredSettings(here: Settings, backedUp: Settings, hasPlayedHere: boolean): Settings {
  // Rules that were stored without a time still count as chosen, unless this is a new device with the default.
  const wereNeverChosen = !hasPlayedHere && here.rulesChosenAt === 0 && sameRules(here.rules, DEFAULT_RULES);
  const { rules, rulesChosenAt } = wereNeverChosen || backedUp.rulesChosenAt > here.rulesChosenAt ? backedUp : here;
  const lessonDone = here.lessonDone || backedUp.lessonDone;
  return { ...(backedUp.changedAt >= here.changedAt ? backedUp : here), rules, rulesChosenAt, lessonDone };
}
