import { createActor } from 'xstate';
import { DEAL_MS, type GameActor, gameMachine, SHUFFLE_MS } from '../../machines/game.ts';
import type { SavingActor } from '../../machines/saving.ts';
import type { Arrival, TableStorageActor } from '../../machines/tableStorage.ts';
import { type Command, type Game, isInPlay, isOwnAttempt, isTouched } from '../game/index.ts';
import { familyId } from '../library/identity.ts';
import type { Library } from '../library/library.ts';
import type { Observable } from '../library/observable.ts';
import type { Opened } from '../library/store.ts';
import { dailyDeal, type Rules, type Setup, type Step, sameSetup } from '../rules/index.ts';
import { createPlayClock } from './clock.ts';
import { freshGame, gameAlong, randomDeal } from './dealing.ts';
import { noteDeletion } from './deletions.ts';
import type { Device, SettingsStore } from './device.ts';
import { openJournal } from './journal.ts';
import { findLastGame, type LastGame, resumable, unsavedGame, withoutRivals } from './resuming.ts';
import { type Clash, connectStorage } from './tableStorage.ts';

/** The game in progress. Nothing here discards a game: the one replaced stays in the library. */
export interface Table {
  readonly game: GameActor;

  readonly saving: SavingActor<Game>;
  readonly storage: TableStorageActor;
  /** No game was stored when the app started. */
  readonly isFirstVisit: boolean;
  /** Whether the moves that could not be saved are kept for the next start. */
  survivesReload(): boolean;
  current(): Game;
  /** Milliseconds of play. */
  elapsed(): number;
  readonly isClockRunning: Observable<boolean>;
  /** Adds the thinking that was done on another device. The clock never goes back. */
  advanceClockTo(elapsed: number): void;
  /** A command of the player's own, which interrupts the coach. `record` is for the coach's. */
  play(command: Command): void;
  record(command: Command): void;
  interrupt(): void;
  /** Reports when the player takes the game back, or leaves it. */
  onInterrupt(listener: () => void): void;
  /** `null` is a random deal. */
  deal(deal: number | null, rules: Rules): void;
  /** Starts a new game of a deal, or from a board. */
  start(setup: Setup): void;
  /** Deals for a link, and reports a game that this sets aside. Unless `afresh`, a game of that very deal goes on. */
  open(setup: Setup, options?: { afresh: boolean }): void;
  /** Reports a game that has been taken off the table, if it was in progress. */
  noteSetAside(game: Game): void;
  resume(id: string): Promise<boolean>;
  /** Starts a practice game at the end of a line, and reports a game that this sets aside. */
  practise(from: Setup, line: readonly Step[]): void;

  /** Deletes any game, with its unsaved play. `putBack` undoes that. One deleted `elsewhere` has its note already. */
  remove(id: string, options?: { elsewhere: boolean }): Promise<void>;
  putBack(id: string): Promise<void>;
  setOnScreen(onScreen: boolean): void;
  onReport(listener: (report: TableReport) => void): void;
}

/** What has happened once, and the player should hear of. What lasts is in the state of the actors. */
export type TableReport =
  | { readonly type: Clash }
  | { readonly type: 'opened'; readonly id: string; readonly opened: Opened }
  | { readonly type: 'set-aside'; readonly game: Game };

interface Options {
  readonly library: Library;

  readonly settings: SettingsStore;
  readonly device: Device;
  /** What a first visit is dealt, if not any deal. */
  readonly welcome?: Setup;
}

/** What storage had at the start: the last game, nothing, or an error. */
export type Opening = { readonly last?: LastGame; readonly error?: unknown };

/** Wires the game, its storage and its clock, outside React so that nothing runs twice. */
export function createTable({ last, error }: Opening, { library, settings, device, welcome }: Options): Table {
  const listeners: ((report: TableReport) => void)[] = [];
  function report(what: TableReport) {
    for (const listener of listeners) listener(what);
  }
  const scaled = (milliseconds: number) => () => milliseconds * device.motionScale();
  const machine = gameMachine.provide({ delays: { dealTime: scaled(DEAL_MS), shuffleTime: scaled(SHUFFLE_MS) } });
  const anyGame = () => freshGame({ deal: randomDeal(), rules: settings.get().rules });
  const journal = openJournal(device.journal, unsavedGame);
  const recovered = withoutRivals(journal.recovered);
  const tabGame = device.tabGame.read();
  const rescued = recovered.findLast(({ id }) => id === (tabGame ?? id));
  const resumed = last && resumable(last.opened);
  const isFirstVisit = !last && !error && !rescued;
  const first = rescued ?? resumed ?? (isFirstVisit && welcome ? freshGame(welcome) : anyGame());
  const game = createActor(machine, { input: { game: first } }).start();
  const interruptions = new Set<() => void>();
  function interrupt() {
    for (const listener of interruptions) listener();
  }
  const { saving, storage } = connectStorage({
    game,
    library,
    device,
    recovered,
    findGame,
    onClash: (type) => report({ type }),
  });
  const clock = createPlayClock(device);
  const current = () => game.getSnapshot().context.game;
  const send = (command: Command) =>
    game.send({ type: 'COMMAND', command, stamp: { at: Date.now(), clock: clock.read(), day: dailyDeal(new Date()) } });

  /** The deal that took the place of a deleted game, and gives it back. */
  let replacement: { game: Game; of: string } | undefined;

  function put(type: 'DEAL' | 'LOAD', next: Game, arrival: Arrival = { type: 'CHOSEN' }) {
    interrupt();
    game.send({ type, game: next });
    storage.send(arrival);
  }

  function putStored({ id, opened }: LastGame): boolean {
    const found = resumable(opened);
    if (found) put('LOAD', found, { type: found.id === id ? 'CHOSEN' : 'COPIED' });
    report({ type: 'opened', id, opened });
    return found !== undefined;
  }

  async function findGame(signal: AbortSignal) {
    const found = await findLastGame(library, device);
    if (found && !signal.aborted) putStored(found);
  }

  const followClock = ({ context }: ReturnType<GameActor['getSnapshot']>) => clock.follow(context.game, context.phase);
  game.subscribe(followClock);
  followClock(game.getSnapshot());
  if (rescued || resumed) game.send({ type: 'SETTLE' });
  if (rescued) storage.send({ type: 'CHOSEN' });
  else if (resumed) storage.send({ type: resumed.id === last.id ? 'REOPENED' : 'COPIED' });
  else if (error) storage.send({ type: 'READ_FAILED', error });
  journal.follow(saving, device.isVisible);

  const table: Table = {
    game,
    saving,
    storage,
    isFirstVisit,
    survivesReload: journal.isUpToDate,
    current,
    elapsed: clock.read,
    isClockRunning: clock.isRunning,
    advanceClockTo: clock.advanceTo,
    record: send,
    interrupt,
    onInterrupt: (listener) => void interruptions.add(listener),
    onReport: (listener) => void listeners.push(listener),

    play(command) {
      interrupt();
      send(command);
    },

    deal: (deal, rules) => table.start({ deal: deal ?? randomDeal(), rules }),

    start: (setup) => put('DEAL', freshGame(setup)),

    open(setup, options) {
      const playing = current();
      const isBeingPlayed = isInPlay(playing) && isOwnAttempt(playing) && sameSetup(playing, setup);
      if (isBeingPlayed && !options?.afresh) return;
      table.start(setup);
      table.noteSetAside(playing);
    },

    noteSetAside(left) {
      const wasInPlay = isTouched(left) && isInPlay(left);
      if (wasInPlay && familyId(left.id) !== familyId(current().id)) report({ type: 'set-aside', game: left });
    },

    resume: async (id) => id === current().id || putStored({ id, opened: await library.open(id) }),

    practise(setup, line) {
      const playing = current();
      put('LOAD', gameAlong(setup, line));
      table.noteSetAside(playing);
    },

    async remove(id, options) {
      const unsaved = library.unsaved().find((one) => one.id === id);
      const removed = id === current().id ? current() : undefined;
      const at = options?.elsewhere ? undefined : Date.now();
      noteDeletion(device.deletions, id, at);
      const removal = library.remove(id, at).finally(() => noteDeletion(device.deletions, id));
      saving.send({ type: 'FORGET', id });
      // It leaves the table first, or it would be taken for a game that another tab has deleted.
      if (removed) replacement = { game: anyGame(), of: id };
      if (removed && replacement) put('LOAD', replacement.game, { type: 'OFFERED' });
      try {
        await removal;
      } catch (cause) {
        if (unsaved) saving.send({ type: 'SAVE', log: unsaved });
        if (removed && current() === replacement?.game) put('LOAD', removed, { type: unsaved ? 'CHOSEN' : 'REOPENED' });
        throw cause;
      }
    },

    async putBack(id) {
      const unsaved = await library.putBack(id);
      if (unsaved) saving.send({ type: 'SAVE', log: unsaved });
      if (replacement?.of === id && current() === replacement.game) await table.resume(id);
    },

    setOnScreen(onScreen) {
      clock.setOnScreen(onScreen);
      if (onScreen) storage.send({ type: 'SEEN' });
      else interrupt();
    },
  };
  return table;
}
