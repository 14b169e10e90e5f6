import { assign, fromCallback, setup } from 'xstate';
import type { Game, NodeId } from '../src/game/index.ts';
import type { Review } from '../src/rules/index.ts';
import type { Solver } from './solverPort.ts';

interface AnalysisContext {
  readonly solver: Solver;
  readonly game: Game;
  /** The line under review. */
  readonly frames: readonly NodeId[];
  readonly review: Review | null;
}

type AnalysisEvent =
  { type: 'START'; frames: readonly NodeId[] } | { type: 'PROGRESS'; review: Review } | { type: 'DONE' | 'FAILED' };

/** The review of one line. The solver gets its positions, and never the deal number. */
export const analysisMachine = setup({
  types: {
    context: {} as AnalysisContext,
    input: {} as Pick<AnalysisContext, 'solver' | 'game'>,
    events: {} as AnalysisEvent,
  },
  actors: {
    review: fromCallback<AnalysisEvent, AnalysisContext>(({ input: { solver, game, frames }, sendBack }) => {
      const nodes = frames.map((id) => game.nodes[id]);
      const line = { positions: nodes.map((node) => node.position), steps: nodes.flatMap((node) => node.step ?? []) };
      const controller = new AbortController();
      solver
        .review(line, (review) => sendBack({ type: 'PROGRESS', review }), controller.signal)
        .then(
          () => sendBack({ type: 'DONE' }),
          () => controller.signal.aborted || sendBack({ type: 'FAILED' }),
        );
      return () => controller.abort();
    }),
  },
}).createMachine({
  id: 'analysis',
  context: ({ input }) => ({ ...input, frames: [], review: null }),
  initial: 'closed',
  on: {
    START: { target: '.working', actions: assign(({ event }) => ({ frames: event.frames, review: null })) },
  },
  states: {
    closed: {},
    working: {
      invoke: { src: 'review', input: ({ context }) => context },
      on: { PROGRESS: { actions: assign({ review: ({ event }) => event.review }) }, DONE: 'done', FAILED: 'failed' },
    },
    done: {},
    failed: {},
  },
});
