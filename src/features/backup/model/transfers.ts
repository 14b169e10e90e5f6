import * as v from 'valibot';
import { BACK, hash, isDeletionNote, type StoredGame, TIMED_SETTINGS } from '../../../game/index.ts';
import { isBlank } from '../../../library/counting.ts';
import { gameKey } from '../../../library/deletionNotes.ts';
import { familyId } from '../../../library/identity.ts';
import type { Tally } from '../../../library/merge.ts';
import { randomId } from '../../../play/dealing.ts';
import type { Slot } from '../../../play/device.ts';
import { knownListing } from '../../../play/knownListing.ts';
import type { PuzzleLog } from '../../../puzzles/index.ts';
import { makeTransferFragment, type Transfer } from '../../../share/index.ts';
import { type Stores, writeBackup } from './backup.ts';
import { followDeletions, keyInNote, takeBackDeletions } from './deletions.ts';
import type { Backups } from './reading.ts';
import { type Report, restoreBackups } from './restoring.ts';

// Sends the player's progress to their other devices, and takes theirs in. Merging never depends on what is remembered
// here. That only makes a transfer smaller, and tells when one has been missed.

const MemorySchema = v.fallback(
  v.object({
    device: v.string(),
    /** The last transfer that went out, with the stamp of each log as it was then. */
    sent: v.optional(v.object({ serial: v.number(), at: v.number(), stamps: v.array(v.number()) })),
    /** For each other device: the transfer up to which nothing is missing, and the later ones that were opened. */
    opened: v.record(v.string(), v.object({ upTo: v.number(), later: v.array(v.number()) })),
  }),
  () => ({ device: randomId(), opened: {} }),
);

export interface Outgoing {
  readonly fragment: string;
  readonly games: number;
  readonly hasPuzzles: boolean;
  /** To be called once it has left the app. */
  noteSent(): void;
}

export interface Received extends Tally {
  /** The ids of the games that were deleted here, as they had been there. */
  readonly deleted: readonly string[];
  /** The games that went two ways on the two devices, and are now here in both. */
  readonly parted: number;
  readonly puzzles: number;
  readonly hasSettings: boolean;
  /** It holds only changes, and an earlier one was never opened here. */
  readonly lacksEarlier: boolean;
}

/** A stamp changes whenever its log does, and is the same on every device. No clock decides what is new. */
const puzzleStamp = ({ id, events }: PuzzleLog) => hash(`${id} ${events.length}`);

async function stampsOf({ library, puzzleLogs, settings }: Stores) {
  const [stored] = await Promise.all([takeBackDeletions(library), puzzleLogs.load()]);
  // A game that has come back must travel again, though it has not changed.
  const returns = [...new Set(stored.map(({ id }) => familyId(id)))].filter((id) => id.startsWith(BACK)).map(keyInNote);
  const games = new Map<string, number>();
  for (const game of stored.filter((one) => !isBlank(one))) {
    const key = gameKey(game.id);
    games.set(game.id, hash(JSON.stringify({ ...game, id: key }), returns.filter((one) => one === key).length));
  }
  const all = [...games.values(), ...[...puzzleLogs.get().logs.values()].map(puzzleStamp)].sort();
  return { games, all, state: hash(`${all} ${settings.get().changedAt} ${settings.get().rulesChosenAt}`) };
}

const copiesIn = async ({ library }: Stores) =>
  (await knownListing(library)).games.filter(({ isCopy }) => isCopy).length;

export type Transfers = ReturnType<typeof createTransfers>;

/** Every call that waits may reject when storage fails. */
export function createTransfers(stores: Stores, slot: Slot) {
  let memory = v.parse(MemorySchema, slot.read());
  const recall = () => (memory = v.parse(MemorySchema, slot.read() ?? memory));
  function remember(changes: Partial<typeof memory>) {
    memory = { ...recall(), ...changes };
    slot.write(memory);
  }

  /** Tells whether all of the sender's earlier transfers have been opened too. */
  function noteOpened({ device, serial, isWhole }: Transfer): boolean {
    const { opened, device: own } = recall();
    const known = opened[device] ?? { upTo: 0, later: [] };
    const later = new Set([...known.later, serial]);
    let upTo = Math.max(known.upTo, isWhole ? serial : 0);
    while (later.has(upTo + 1)) upTo++;
    remember({ opened: { ...opened, [device]: { upTo, later: [...later].filter((one) => one > upTo) } } });
    return device === own || upTo >= serial;
  }

  return {
    lastSentAt: () => recall().sent?.at,
    isFromKnownDevice: ({ device }: Transfer) => device === recall().device || Object.hasOwn(memory.opened, device),

    /** What tells whether two devices have anything to give each other, and how many logs that is of. */
    async state() {
      const { state, all } = await stampsOf(stores);
      return { state, logs: all.length };
    },

    /** A transfer for a `file` is whole, and outside the series of those that are sent. */
    async write(kind: 'whole' | 'changes' | 'file', signal?: AbortSignal): Promise<Outgoing> {
      remember({});
      const { device, sent } = memory;
      const { games, all, state } = await stampsOf(stores);
      const known = new Set(kind === 'changes' ? sent?.stamps : []);
      const serial = kind === 'file' ? 0 : (sent?.serial ?? 0) + 1;
      const backup = await writeBackup(stores, () => signal?.throwIfAborted(), {
        hasGame: (id) => games.has(id) && !known.has(games.get(id) as number),
        hasPuzzle: (log) => !known.has(puzzleStamp(log)),
        transfer: { device, serial, isWhole: known.size === 0, state },
      });
      if (backup.isPartial || backup.lacksPuzzles) throw new Error('Not all the progress could be read');
      return {
        fragment: await makeTransferFragment(new Blob(backup.content)),
        games: backup.games,
        hasPuzzles: backup.hasPuzzles,
        noteSent: () => remember({ sent: { serial, at: Date.now(), stamps: all } }),
      };
    },

    async receive(backups: Backups, report?: Report): Promise<Received> {
      await stores.puzzleLogs.load();
      const { logs } = stores.puzzleLogs.get();
      const puzzles = backups.puzzles.filter(({ id, events }) => events[0].type === 'posed' && !logs.has(id)).length;
      const notes: StoredGame[] = [];
      for await (const log of backups.games) if (isDeletionNote(log.id)) notes.push(log);
      const { deleted, isDeleted } = await followDeletions(stores, notes);
      const games = {
        length: backups.games.length,
        async *[Symbol.asyncIterator]() {
          for await (const game of backups.games) if (!isDeleted(game)) yield game;
        },
      };
      const [copies, before] = [await copiesIn(stores), stores.settings.get()];
      const tally = await restoreBackups(stores, { ...backups, games }, report);
      const parted = Math.max(0, (await copiesIn(stores)) - copies);
      const hasSettings = TIMED_SETTINGS.some((name) => stores.settings.get()[name] !== before[name]);
      const areComplete = [...backups.transfers].sort((a, b) => a.serial - b.serial).map(noteOpened);
      return { ...tally, deleted, parted, puzzles, hasSettings, lacksEarlier: areComplete.includes(false) };
    },
  };
}
