import type { Settings, StoredGame } from '../../../game/index.ts';
import { nextTask } from '../../../library/nextTask.ts';
import type { Puzzle, PuzzleLog } from '../../../puzzles/index.ts';
import { fail, ok, type Result, type Setup } from '../../../rules/index.ts';
import {
  type GameSource,
  type Imported,
  type Invitation,
  type ReadError,
  readImport,
  type Source,
  type Transfer,
} from '../../../share/index.ts';

// Links, logs and files are all read and checked before anything is stored.

const SLICE_MS = 30;
const UNREADABLE = fail({ code: 'unreadable-file' } as const);

export interface Backups {
  readonly notes: number;
  readonly games: GameSource;
  readonly settings: readonly Settings[];
  readonly puzzles: readonly PuzzleLog[];
  readonly transfers: readonly Transfer[];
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

async function allOf<Item>(sources: readonly Source<Item>[]): Promise<Item[]> {
  const items: Item[] = [];
  for await (const item of joined(sources)) items.push(item);
  return items;
}

const joined = <Item>(sources: readonly Source<Item>[]): Source<Item> => ({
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
    games: await allOf(items.filter((item) => item.kind === 'games').map((item) => item.games)),
    boards: items.flatMap((item) => (item.kind === 'boards' ? item.boards : [])),
    deal: items.find((item) => item.kind === 'deal'),
    puzzle: items.find((item) => item.kind === 'puzzle')?.puzzle,
    invitation: items.find((item) => item.kind === 'invitation'),
    backups:
      backups.length > 0
        ? {
            games: joined(backups.map((one) => one.games)),
            notes: backups.reduce((total, { notes }) => total + notes, 0),
            settings: backups.map((one) => one.settings),
            puzzles: await allOf(backups.map((one) => one.puzzles)),
            transfers: backups.flatMap((one) => one.transfers),
          }
        : undefined,
  });
}
