import { assign, emit, fromPromise, setup } from 'xstate';
import type { NodeId } from '../../../game/index.ts';
import type { Evaluator } from '../../../play/evaluator.ts';
import { type Answer, isWrong, type Option, type Position, type Step } from '../../../rules/index.ts';

/** A step of the player's. */
interface Played {
  /** The node that it was played from, and that node's position. */
  readonly from: NodeId;
  readonly position: Position;
  /** The node that it led to. */
  readonly to: NodeId;
  readonly step: Step;
  /** What hints or the meter had found there. A player who follows the coach must not be told off for it. */
  readonly advice: Answer | null;
}

export interface Warning extends Played {
  readonly option: Option;
  /** The node that the player had reached when it came. */
  readonly at: NodeId;
}

/** A warning is said on the board where it came, and explained on the board that its step was played from. */
export const belongsAt = ({ at, from }: Warning, node: NodeId): boolean => node === at || node === from;

interface WarningsContext {
  readonly check: Evaluator['check'];
  readonly queue: readonly Played[];
  /** The answer for the position after the step last checked, which spares the next one a search. */
  readonly next: Answer | null;
  readonly warning: Warning | null;
}

type WarningsEvent = { type: 'PLAYED'; played: Played } | { type: 'UNDONE' | 'JUMPED' };

/** A warning about a step further back than this would come too late to teach anything. */
const MOST_WAITING = 8;

function answerAfter({ step, answer }: Option): Answer | null {
  return step === 'shuffle' || answer.verdict === 'unknown' ? null : { ...answer, line: answer.line.slice(1) };
}

/** Checks the player's steps in order, beside play, and warns of the first costly one. */
export const warningsMachine = setup({
  types: {
    context: {} as WarningsContext,
    input: {} as Pick<WarningsContext, 'check'>,
    events: {} as WarningsEvent,
    emitted: {} as { type: 'warned' },
  },
  actors: {
    check: fromPromise(({ input: { check, queue, next }, signal }: { input: WarningsContext; signal: AbortSignal }) =>
      check(queue[0].position, queue[0].advice ?? next, queue[0].step, signal),
    ),
  },
  actions: { forget: assign({ queue: [], next: null }) },
}).createMachine({
  id: 'warnings',
  context: ({ input }) => ({ ...input, queue: [], next: null, warning: null }),
  initial: 'watching',
  on: {
    PLAYED: [
      {
        // A shuffle takes away the cards that a warning of an earlier step would speak of.
        guard: ({ context, event }) => context.queue.length < MOST_WAITING && event.played.step !== 'shuffle',
        actions: assign(({ context, event }) => ({ queue: [...context.queue, event.played], warning: null })),
      },
      { target: '.watching', actions: assign(({ event }) => ({ queue: [event.played], next: null, warning: null })) },
    ],
    UNDONE: { target: '.watching', actions: 'forget' },
    JUMPED: { target: '.watching', actions: ['forget', assign({ warning: null })] },
  },
  states: {
    watching: { always: { guard: ({ context }) => context.queue.length > 0, target: 'checking' } },
    checking: {
      invoke: {
        src: 'check',
        input: ({ context }) => context,
        onDone: [
          {
            guard: ({ event }) => isWrong(event.output),
            target: 'watching',
            actions: [
              assign({
                warning: ({ context: { queue }, event }) => ({
                  ...queue[0],
                  at: queue[queue.length - 1].to,
                  option: event.output,
                }),
              }),
              'forget',
              emit({ type: 'warned' }),
            ],
          },
          {
            target: 'watching',
            actions: assign(({ context, event }) => ({
              queue: context.queue.slice(1),
              next: answerAfter(event.output),
            })),
          },
        ],
        onError: { target: 'watching', actions: 'forget' },
      },
    },
  },
});
