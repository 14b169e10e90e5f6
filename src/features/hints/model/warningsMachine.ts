import { assign, emit, fromPromise, setup } from 'xstate';
import type { NodeId } from '../../../game/index.ts';
import type { Evaluator } from '../../../play/evaluator.ts';
import { type Answer, isWrong, type Option, type Position, type Step } from '../../../rules/index.ts';

/** A step of the player's. */
interface Played {
  /** The node that it was played from, and that node's position. */
  readonly from: NodeId;
  readonly position: Position;
  readonly step: Step;
  /** What hints or the meter had found there. A player who follows the coach must not be told off for it. */
  readonly advice: Answer | null;
}

export interface Warning extends Played {
  readonly option: Option;
}

interface WarningsContext {
  readonly check: Evaluator['check'];
  readonly queue: readonly Played[];
  /** The answer for the position after the step last checked, which spares the next one a search. */
  readonly next: Answer | null;
  readonly warning: Warning | null;
  /** No step has been played since the warning came. */
  readonly isFresh: boolean;
}

type WarningsEvent = { type: 'PLAYED'; played: Played } | { type: 'JUMPED' };

/** A warning about a step further back than this would come too late to teach anything. */
const MOST_WAITING = 8;

function answerAfter({ step, answer }: Option): Answer | null {
  return step === 'shuffle' || answer.verdict === 'unknown' ? null : { ...answer, line: answer.line.slice(1) };
}

/** A quick hand has its next step under way when a warning comes, so it takes a second step to dismiss one. */
function warningAfter({ from }: Played, { warning, isFresh }: WarningsContext): Warning | null {
  return isFresh && from !== warning?.from ? warning : null;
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
  context: ({ input }) => ({ ...input, queue: [], next: null, warning: null, isFresh: false }),
  initial: 'watching',
  on: {
    PLAYED: [
      {
        guard: ({ context }) => context.queue.length < MOST_WAITING,
        actions: assign(({ context, event }) => ({
          queue: [...context.queue, event.played],
          warning: warningAfter(event.played, context),
          isFresh: false,
        })),
      },
      { target: '.watching', actions: assign(({ event }) => ({ queue: [event.played], next: null })) },
    ],
    JUMPED: { target: '.watching', actions: 'forget' },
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
                warning: ({ context, event }) => ({ ...context.queue[0], option: event.output }),
                isFresh: true,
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
