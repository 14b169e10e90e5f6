import { foldChecked, type Settings, type StoredGame, summarize } from '../../../game/index.ts';
import { isListed } from '../../../library/counting.ts';
import { asKept } from '../../../library/identity.ts';
import type { Library } from '../../../library/library.ts';
import type { Tally } from '../../../library/merge.ts';
import { nextTask } from '../../../library/nextTask.ts';
import type { Puzzle, PuzzleLog } from '../../../puzzles/index.ts';
import { fail, ok, type Result, type Setup } from '../../../rules/index.ts';
import { type GameSource, type Imported, type Invitation, type ReadError, readImport } from '../../../share/index.ts';

// What becomes of links, logs and files. Everything is read and checked before anything is stored. Only a backup can
// be restored as the player's own; any other game is someone else's.

const SLICE_MS = 30;
const UNREADABLE = fail({ code: 'unreadable-file' } as const);

export interface Backups {
  readonly games: GameSource;
  readonly settings: readonly Settings[];
  readonly puzzles: readonly PuzzleLog[];
}

/** All that some inputs held, by what can be done with it. */
export interface Found {
  readonly backups?: Backups;
  readonly games: readonly StoredGame[];
  readonly deal?: Setup;
  readonly puzzle?: Puzzle;
  readonly invitation?: Invitation;
  readonly boards: readonly Setup[];
}

export interface Refused {
  readonly input: string | Blob;
  readonly cause: ReadError | { readonly code: 'unreadable-file' };
}

const joined = (sources: readonly GameSource[]): GameSource => ({
  length: sources.reduce((total, { length }) => total + length, 0),
  async *[Symbol.asyncIterator]() {
    for (const source of sources) yield* source;
  },
});

/** One bad input refuses them all. */
export async function readInputs(
  inputs: readonly (string | Blob)[],
  onProgress: (share: number) => void,
): Promise<Result<Found, Refused>> {
  let pauseAt = performance.now() + SLICE_MS;
  /** Reads in slices, so that the page stays alive. */
  async function pause(share: number) {
    if (performance.now() < pauseAt) return;
    onProgress(share);
    await nextTask();
    pauseAt = performance.now() + SLICE_MS;
  }

  const items: Imported[] = [];
  for (const [index, input] of inputs.entries()) {
    const item = await readImport(input, (share) => pause((index + share) / inputs.length)).catch(() => UNREADABLE);
    if (!item.ok) return fail({ input, cause: item.error });
    items.push(item.value);
  }
  const backups = items.filter((item) => item.kind === 'backup');
  return ok({
    games: items.flatMap((item) => (item.kind === 'games' ? item.games : [])),
    boards: items.flatMap((item) => (item.kind === 'boards' ? item.boards : [])),
    deal: items.find((item) => item.kind === 'deal'),
    puzzle: items.find((item) => item.kind === 'puzzle')?.puzzle,
    invitation: items.find((item) => item.kind === 'invitation'),
    backups:
      backups.length > 0
        ? {
            games: joined(backups.map((one) => one.games)),
            settings: backups.map((one) => one.settings),
            puzzles: backups.flatMap((one) => one.puzzles),
          }
        : undefined,
  });
}

interface KeepOptions {
  readonly now: number;
  /** A backup also holds deals that its owner never played, and those are nothing to keep. */
  readonly isBackup?: boolean;
  onProgress?(count: number): void;
}

/** Keeps games as someone else's, unless the library has them already. The player's own games never change. */
export function keepGames(
  library: Library,
  games: GameSource,
  { now, isBackup, onProgress }: KeepOptions,
): Promise<Tally> {
  let skipped = 0;
  async function* kept() {
    for await (const game of games) {
      if (isBackup && !isListed(summarize(foldChecked(game)))) skipped++;
      else yield asKept(game, now);
    }
  }
  return library.merge({ length: games.length, [Symbol.asyncIterator]: kept }, (count) =>
    onProgress?.(count + skipped),
  );
}
