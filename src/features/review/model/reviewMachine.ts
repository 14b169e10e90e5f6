import { assign, fromPromise, setup } from 'xstate';
import type { NodeId } from '../../../game/index.ts';
import type { Review } from '../../../rules/index.ts';

interface ReviewContext {
  readonly reviewTo: (end: NodeId, onProgress: (review: Review) => void, signal: AbortSignal) => Promise<Review>;
  /** Where the line under review ends. */
  readonly end: NodeId | null;
  readonly review: Review | null;
}

type ReviewEvent = { type: 'START'; end: NodeId } | { type: 'PROGRESS'; review: Review };

type ReviewInput = ReviewContext & { readonly onProgress: (review: Review) => void };

/** The review on screen. Starting another cancels it. */
export const reviewMachine = setup({
  types: {
    context: {} as ReviewContext,
    input: {} as Pick<ReviewContext, 'reviewTo'>,
    events: {} as ReviewEvent,
  },
  actors: {
    review: fromPromise(({ input, signal }: { input: ReviewInput; signal: AbortSignal }) =>
      input.reviewTo(input.end as NodeId, (review) => signal.aborted || input.onProgress(review), signal),
    ),
  },
}).createMachine({
  id: 'review',
  context: ({ input }) => ({ ...input, end: null, review: null }),
  initial: 'closed',
  on: {
    START: { target: '.working', actions: assign(({ event }) => ({ end: event.end, review: null })) },
  },
  states: {
    closed: {},
    working: {
      invoke: {
        src: 'review',
        input: ({ context, self }) => ({ ...context, onProgress: (review) => self.send({ type: 'PROGRESS', review }) }),
        onDone: { target: 'done', actions: assign({ review: ({ event }) => event.output }) },
        onError: 'failed',
      },
      on: { PROGRESS: { actions: assign({ review: ({ event }) => event.review }) } },
    },
    done: {},
    failed: {},
  },
});
