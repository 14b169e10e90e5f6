import { type ActorRefFrom, assign, fromPromise, setup } from 'xstate';
import { problemOf, type StorageProblem } from '../src/library/store.ts';

/** How a game came to the table, which decides how it stands with storage at first. */
export type Arrival =
  /** The player dealt it or chose it. */
  | { type: 'CHOSEN' }
  /** It was read from storage at the start. */
  | { type: 'REOPENED' }
  /** Nobody asked for this deal. */
  | { type: 'OFFERED' }
  /** Storage could not be read, and this deal holds the place of the real game. */
  | { type: 'READ_FAILED'; error: unknown }
  /** Its own log cannot be continued, so it has a new id. */
  | { type: 'COPIED' };

type TableStorageEvent =
  | Arrival
  | { type: 'SEEN' | 'PLAYED' | 'KEEP' | 'RETRY' }
  /** What a save or a read of the game has shown. */
  | { type: 'FOUND' | 'MISSING' };

const RETRY_MS = 3000;

/** How the game on the table stands with storage. Whether its latest moves are written is for the saving machine. */
export const tableStorageMachine = setup({
  types: { context: {} as { problem: StorageProblem | null }, events: {} as TableStorageEvent },
  actions: { save: () => {} },
  actors: {
    /** Reads storage again, and puts the game in progress on the table if there is one. */
    findGame: fromPromise(async () => {}),
  },
}).createMachine({
  id: 'tableStorage',
  context: { problem: null },
  initial: 'unseen',
  on: {
    CHOSEN: { target: '.unstored', actions: 'save' },
    REOPENED: '.stored',
    OFFERED: '.unseen',
    READ_FAILED: { target: '.unreadable', actions: assign({ problem: ({ event }) => problemOf(event.error) }) },
    COPIED: '.copied',
    PLAYED: { actions: 'save' },
  },
  states: {
    /** It is stored only if it is played, so that it never takes the place of the real game unasked. */
    unreadable: {
      initial: 'waiting',
      on: { PLAYED: { target: 'unstored', actions: 'save' }, RETRY: '.reading' },
      states: {
        waiting: { after: { [RETRY_MS]: { guard: ({ context }) => context.problem !== 'newer', target: 'reading' } } },
        reading: { invoke: { src: 'findGame', onDone: '#tableStorage.unseen', onError: 'waiting' } },
      },
    },
    /** It is stored only once it is seen, so that watching a shared game writes nothing. */
    unseen: {
      on: { SEEN: { target: 'unstored', actions: 'save' }, PLAYED: { target: 'unstored', actions: 'save' } },
    },
    unstored: { on: { FOUND: 'stored' } },
    stored: { on: { MISSING: 'gone' } },
    /** Another tab deleted it, or storage was cleared. Any save writes all of it again. */
    gone: { on: { KEEP: { actions: 'save' }, FOUND: 'stored' } },
    /** The copy is stored once it has play of its own. */
    copied: { on: { FOUND: 'stored' } },
  },
});

export type TableStorageActor = ActorRefFrom<typeof tableStorageMachine>;
