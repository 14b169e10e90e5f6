import { createActor } from 'xstate';
import type { GameActor } from '../../machines/game.ts';
import { type SaveGame, type SavingActor, savingMachine } from '../../machines/saving.ts';
import { commonLength, copyId, type Game, type Library } from '../game/index.ts';
import type { StorageNotices } from './storageNotices.ts';

/** Up to this many events can be in flight when two tabs move at once. More is real play, and is kept as a copy. */
const SAME_INSTANT_EVENTS = 3;

export type SyncNotices = Pick<StorageNotices, 'gone' | 'notGone' | 'outrun' | 'copied' | 'unsaved' | 'saved'>;

export interface Sync {
  readonly saving: SavingActor;
  save(game: Game): void;
  /** Reads the game on the table again, to follow another tab. */
  refresh(): Promise<void>;
  /** Deletes a game, with any of its play that is unsaved. Resolves to a function that puts both back. */
  remove(id: string): Promise<() => Promise<void>>;
  /** Says that a game came from the library, so that its absence there means it was removed. */
  markStored(id: string): void;
}

/** Keeps the game on the table and the stored log in step, in both directions. */
export function createSync(table: GameActor, library: Library, tell: SyncNotices): Sync {
  const onTable = () => table.getSnapshot().context.game;
  const queued = (id: string) => saving.getSnapshot().context.queue.find((game) => game.id === id);
  const save = (game: Game) => saving.send({ type: 'SAVE', game });
  let storedId: string | undefined;

  async function settleClash(attempted: Game, afterFailure: boolean) {
    const { id } = attempted;
    const stored = await library.open(id);
    const ours = queued(id) ?? attempted;
    const theirs = stored.game?.events ?? [];
    const common = commonLength(theirs, ours.events);
    const isSound = stored.status === 'whole' || stored.status === 'missing';
    // The stored log changed again and no longer clashes. A new object stays in the queue when this attempt ends.
    if (isSound && common === theirs.length) return save({ ...ours });

    saving.send({ type: 'FORGET', id });
    const lost = ours.events.length - common;
    const isOnTable = onTable().id === id;
    if (stored.status === 'whole' && lost <= (afterFailure ? 0 : SAME_INSTANT_EVENTS)) {
      if (isOnTable) table.send({ type: 'LOAD', game: stored.game });
      if (lost > 0) tell.outrun();
      return;
    }
    const copy = { ...ours, id: copyId(ours, common) };
    save(copy);
    if (isOnTable) table.send({ type: 'LOAD', game: copy });
    tell.copied();
  }

  const saveGame: SaveGame = async (game, afterFailure) => {
    const outcome = await library.save(game);
    if (outcome === 'diverged') await settleClash(game, afterFailure);
    else if (game.id === onTable().id) {
      storedId = game.id;
      tell.notGone();
    }
    return outcome;
  };

  async function refresh() {
    const { id } = onTable();
    const stored = await library.open(id).catch(() => undefined);
    const ours = onTable();
    // With a save under way, that save finds any difference itself.
    if (!stored || ours.id !== id || queued(id)) return;
    if (stored.status === 'missing' && storedId === id) tell.gone(() => save(onTable()));
    if (stored.status !== 'whole') return;
    tell.notGone();
    const hasNews = commonLength(stored.game.events, ours.events) < stored.game.events.length;
    if (hasNews) table.send({ type: 'LOAD', game: stored.game });
  }

  async function remove(id: string) {
    const unsaved = queued(id);
    saving.send({ type: 'FORGET', id });
    const requeue = () => unsaved && save(unsaved);
    const putBack = await library.remove(id).catch((error: unknown) => {
      requeue();
      throw error;
    });
    return async () => {
      await putBack();
      requeue();
    };
  }

  const saving = createActor(savingMachine, { input: { save: saveGame } }).start();
  let wasFailing = false;
  saving.subscribe(({ context: { problem, queue } }) => {
    if (problem) tell.unsaved(problem, queue, () => saving.send({ type: 'RETRY' }));
    else if (wasFailing) tell.saved();
    wasFailing = problem !== null;
  });
  table.on('played', ({ game }) => save(game));
  library.subscribe(({ id, ownSave }) => {
    if (!ownSave && (id === null || id === onTable().id)) void refresh();
  });

  return {
    saving,
    save,
    refresh,
    remove,
    markStored(id) {
      storedId = id;
    },
  };
}
