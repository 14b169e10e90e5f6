import { assign, fromCallback, setup } from 'xstate';
import type { NodeId } from '../src/game/index.ts';
import type { Review } from '../src/rules/index.ts';

interface AnalysisContext {
  readonly reviewTo: (end: NodeId, onProgress: (review: Review) => void, signal: AbortSignal) => Promise<Review>;
  /** Where the line under review ends. */
  readonly end: NodeId | null;
  readonly review: Review | null;
}

type AnalysisEvent =
  { type: 'START'; end: NodeId } | { type: 'PROGRESS' | 'DONE'; review: Review } | { type: 'FAILED' };

/** The review on screen. Starting another cancels it. */
export const analysisMachine = setup({
  types: {
    context: {} as AnalysisContext,
    input: {} as Pick<AnalysisContext, 'reviewTo'>,
    events: {} as AnalysisEvent,
  },
  actors: {
    review: fromCallback<AnalysisEvent, AnalysisContext>(({ input: { reviewTo, end }, sendBack }) => {
      const controller = new AbortController();
      reviewTo(end as NodeId, (review) => sendBack({ type: 'PROGRESS', review }), controller.signal).then(
        (review) => sendBack({ type: 'DONE', review }),
        () => controller.signal.aborted || sendBack({ type: 'FAILED' }),
      );
      return () => controller.abort();
    }),
  },
}).createMachine({
  id: 'analysis',
  context: ({ input }) => ({ ...input, end: null, review: null }),
  initial: 'closed',
  on: {
    START: { target: '.working', actions: assign(({ event }) => ({ end: event.end, review: null })) },
  },
  states: {
    closed: {},
    working: {
      invoke: { src: 'review', input: ({ context }) => context },
      on: {
        PROGRESS: { actions: assign({ review: ({ event }) => event.review }) },
        DONE: { target: 'done', actions: assign({ review: ({ event }) => event.review }) },
        FAILED: 'failed',
      },
    },
    done: {},
    failed: {},
  },
});
