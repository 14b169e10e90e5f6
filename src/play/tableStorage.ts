import { createActor, fromPromise } from 'xstate';
import type { GameActor } from '../../machines/game.ts';
import { type Save, startSaving } from '../../machines/saving.ts';
import { tableStorageMachine } from '../../machines/tableStorage.ts';
import { commonLength, type Game, isTouched } from '../game/index.ts';
import { copyId } from '../library/identity.ts';
import type { Library } from '../library/library.ts';
import type { Device } from './device.ts';

// Keeps the game on the table and the stored log in step, in both directions.

/** Up to this many events can be in flight when two tabs move at once. More is real play, and is kept as a copy. */
const SAME_INSTANT_EVENTS = 3;

/** `outrun`: another tab moved first, and a move was dropped. `copied`: longer play that parted was kept. */
export type Clash = 'outrun' | 'copied';

interface Options {
  readonly game: GameActor;
  readonly library: Library;
  readonly device: Device;
  /** Unsaved play from before this start. */
  readonly recovered: readonly Game[];
  findGame(signal: AbortSignal): Promise<void>;
  onClash(clash: Clash): void;
}

export function connectStorage({ game: table, library, device, recovered, findGame, onClash }: Options) {
  const onTable = () => table.getSnapshot().context.game;
  const queued = (id: string): Game | undefined => saving.getSnapshot().context.queue.find((game) => game.id === id);
  const save = (game: Game) => saving.send({ type: 'SAVE', log: game });

  async function settleClash(attempted: Game, isLate: boolean) {
    const { id } = attempted;
    const stored = await library.openStored(id);
    const ours = queued(id) ?? attempted;
    const theirs = stored.game?.events ?? [];
    const common = commonLength(theirs, ours.events);
    const isSound = stored.status === 'whole' || stored.status === 'missing';
    // The stored log changed again and no longer clashes. A new object stays in the queue when this attempt ends.
    if (isSound && common === theirs.length) return save({ ...ours });

    saving.send({ type: 'FORGET', id });
    const lost = ours.events.length - common;
    const isOnTable = onTable().id === id;
    if (stored.status === 'whole' && lost <= (isLate ? 0 : SAME_INSTANT_EVENTS)) {
      if (isOnTable) table.send({ type: 'LOAD', game: stored.game });
      if (isOnTable) storage.send({ type: 'FOUND' });
      if (lost > 0) onClash('outrun');
      return;
    }
    const copy = { ...ours, id: copyId(ours, common) };
    if (isOnTable) table.send({ type: 'LOAD', game: copy });
    if (isOnTable) storage.send({ type: 'COPIED' });
    save(copy);
    onClash('copied');
  }

  const saveGame: Save<Game> = async (game, afterFailure) => {
    const isLate = afterFailure || recovered.includes(game);
    if ((await library.save(game)) === 'diverged') await settleClash(game, isLate);
    else if (game.id === onTable().id) storage.send({ type: 'FOUND' });
  };

  /** Reads the game on the table again, to follow another tab or a restore. */
  async function refresh() {
    const ours = onTable();
    const stored = await library.openStored(ours.id);
    const isMissed = stored.status === 'missing' && isTouched(ours) && storage.getSnapshot().matches('stored');
    const successor = isMissed ? await library.successorOf(ours.id, ours) : undefined;
    // With a save under way, that save finds any difference itself.
    if (onTable() !== ours || queued(ours.id)) return;
    if (successor) {
      table.send({ type: 'LOAD', game: successor });
      storage.send({ type: 'CHOSEN' });
    } else if (isMissed) storage.send({ type: 'MISSING' });
    else if (stored.status === 'whole') {
      const hasNews = commonLength(stored.game.events, ours.events) < stored.game.events.length;
      if (hasNews) table.send({ type: 'LOAD', game: stored.game });
      storage.send({ type: 'FOUND' });
    }
  }

  /** If storage fails now, the next save reports it. */
  const tryRefresh = () => void refresh().catch(() => {});

  const saving = startSaving(saveGame);
  const machine = tableStorageMachine.provide({
    actions: { save: () => save(onTable()) },
    actors: { findGame: fromPromise(({ signal }) => findGame(signal)) },
  });
  const storage = createActor(machine).start();

  let tabGameId: string | undefined;
  storage.subscribe(({ value }) => {
    if ((value !== 'stored' && value !== 'unstored') || tabGameId === onTable().id) return;
    tabGameId = onTable().id;
    device.tabGame.write(tabGameId);
  });
  saving.subscribe(({ context }) => library.setUnsaved(context.queue));
  table.on('played', () => storage.send({ type: 'PLAYED' }));
  library.onChange((id) => (id === null || id === onTable().id) && tryRefresh());
  // A tab that slept may not have heard of the others' changes.
  device.isVisible.subscribe(() => {
    if (!device.isVisible.get()) return;
    library.markStale();
    tryRefresh();
  });
  for (const game of recovered) save(game);
  return { saving, storage };
}
