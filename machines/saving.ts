import { assign, createActor, fromPromise, setup } from 'xstate';
import { problemOf, type StorageProblem } from '../src/library/store.ts';

/** A game, or the log of a puzzle. */
interface Identified {
  readonly id: string;
}

/** Saves one log, and settles any clash with the stored one before it resolves. */
export type Save<Log> = (log: Log, afterFailure: boolean) => Promise<void>;

interface SavingContext<Log> {
  /** The latest state of each log with unsaved events, in the order they were played. */
  readonly queue: readonly Log[];
  /** Set from a failure until the queue is empty again. */
  readonly problem: StorageProblem | null;
}

/** A write this slow is reported, but may still succeed. */
const SLOW_MS = 5000;
const HUNG_MS = 20_000;
const RETRY_MS = 3000;

/** An ordered queue beside play. Saving is safe to repeat, so a write that hangs is simply tried again. */
export function startSaving<Log extends Identified>(save: Save<Log>) {
  const machine = setup({
    types: {
      context: {} as SavingContext<Log>,
      events: {} as { type: 'SAVE'; log: Log } | { type: 'FORGET'; id: string } | { type: 'RETRY' },
    },
    actors: {
      saveFirst: fromPromise(async ({ input }: { input: SavingContext<Log> }) => {
        const [log] = input.queue;
        await save(log, input.problem !== null);
        return log;
      }),
    },
  }).createMachine({
    id: 'saving',
    context: { queue: [], problem: null },
    initial: 'saved',
    on: {
      SAVE: {
        actions: assign({
          queue: ({ context, event }) => [...context.queue.filter(({ id }) => id !== event.log.id), event.log],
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
            actions: assign(({ context, event }) => {
              const queue = context.queue.filter((log) => log !== event.output);
              return { queue, problem: queue.length > 0 ? context.problem : null };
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
  return createActor(machine).start();
}

export type SavingActor<Log extends Identified> = ReturnType<typeof startSaving<Log>>;
