import { type ActorRefFrom, assign, enqueueActions, fromPromise, setup } from 'xstate';
import type { Game } from '../src/game/index.ts';
import { problemOf, type StorageProblem } from '../src/library/store.ts';

/** Saves one game, and settles any clash with the stored log before it resolves. */
export type SaveGame = (game: Game, afterFailure: boolean) => Promise<void>;

interface SavingContext {
  readonly save: SaveGame;
  /** The latest state of each game with unsaved events, in the order they were played. */
  readonly queue: readonly Game[];
  /** Set from a failure until the queue is empty again. */
  readonly problem: StorageProblem | null;
}

/** A write this slow is reported, but may still succeed. */
const SLOW_MS = 5000;
const HUNG_MS = 20_000;
const RETRY_MS = 3000;

/** An ordered queue beside play. Saving is safe to repeat, so a write that hangs is simply tried again. */
export const savingMachine = setup({
  types: {
    context: {} as SavingContext,
    input: {} as { save: SaveGame },
    events: {} as { type: 'SAVE'; game: Game } | { type: 'FORGET'; id: string } | { type: 'RETRY' },
  },
  actors: {
    saveFirst: fromPromise(async ({ input }: { input: SavingContext }) => {
      const [game] = input.queue;
      await input.save(game, input.problem !== null);
      return game;
    }),
  },
}).createMachine({
  id: 'saving',
  context: ({ input }) => ({ save: input.save, queue: [], problem: null }),
  initial: 'saved',
  on: {
    SAVE: {
      actions: assign({
        queue: ({ context, event }) => [...context.queue.filter(({ id }) => id !== event.game.id), event.game],
      }),
    },
    FORGET: { actions: assign({ queue: ({ context, event }) => context.queue.filter(({ id }) => id !== event.id) }) },
  },
  states: {
    saved: {
      always: { guard: ({ context }) => context.queue.length > 0, target: 'writing' },
    },
    writing: {
      invoke: {
        src: 'saveFirst',
        input: ({ context }) => context,
        onDone: {
          target: 'saved',
          actions: enqueueActions(({ context, event, enqueue }) => {
            const queue = context.queue.filter((game) => game !== event.output);
            enqueue.assign({ queue, problem: queue.length > 0 ? context.problem : null });
          }),
        },
        onError: { target: 'failed', actions: assign({ problem: ({ event }) => problemOf(event.error) }) },
      },
      on: { RETRY: { target: 'writing', reenter: true } },
      after: {
        [SLOW_MS]: { actions: assign({ problem: ({ context }) => context.problem ?? 'unavailable' }) },
        [HUNG_MS]: 'failed',
      },
    },
    failed: {
      always: {
        guard: ({ context }) => context.queue.length === 0,
        target: 'saved',
        actions: assign({ problem: null }),
      },
      on: { RETRY: 'writing' },
      after: { [RETRY_MS]: 'writing' },
    },
  },
});

export type SavingActor = ActorRefFrom<typeof savingMachine>;
