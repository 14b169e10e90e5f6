import { assign, fromPromise, setup } from 'xstate';
import { type KnownAnswers, recall, remember } from '../../../play/knownAnswers.ts';
import { DEEPEST, type Solver } from '../../../play/solver.ts';
import { legalSteps, type Position, playMove, type Weighing } from '../../../rules/index.ts';

interface AnalysisContext {
  readonly solver: Pick<Solver, 'advise' | 'weigh'>;
  readonly position: Position;
  /** That of the search under way. */
  readonly depth: number;
  readonly weighing: Weighing | null;
  /** What earlier positions have shown, so that following a line never loses what it promised. */
  readonly known: KnownAnswers;
}

type Work = { input: AnalysisContext; signal: AbortSignal };

/** Each move's line is what is known of the position after it. */
function learned({ known, position }: AnalysisContext, { best, options }: Weighing): KnownAnswers {
  return options.reduce(
    (answers, { step, answer }) =>
      step === 'shuffle'
        ? answers
        : remember(answers, playMove(position, step), { answer: { ...answer, line: answer.line.slice(1) }, depth: 0 }),
    remember(known, position, { answer: best, depth: 0 }),
  );
}

async function advised({ input: { solver, position, depth, weighing, known }, signal }: Work): Promise<Weighing> {
  const earlier = weighing?.best ?? recall(known, position)?.answer ?? null;
  const best = earlier?.settled ? earlier : await solver.advise(position, earlier, depth, signal);
  return { best, options: weighing?.options ?? [] };
}

function weighed({ input: { solver, position, depth, weighing }, signal }: Work): Promise<Weighing> {
  const { best, options } = weighing as Weighing;
  return solver.weigh(position, { best, options: options.filter(({ answer }) => answer.settled) }, depth, signal);
}

/** The analysis board's searches: what every step from a position is worth, more deeply for as long as it is on show. */
export const analysisMachine = setup({
  types: {
    context: {} as AnalysisContext,
    input: {} as Pick<AnalysisContext, 'solver' | 'position'>,
    events: {} as { type: 'SHOW'; position: Position },
  },
  actors: { advise: fromPromise(advised), weigh: fromPromise(weighed) },
  guards: {
    isOver: ({ context }) => legalSteps(context.position).length === 0,
    mayLearnMore: ({ context: { depth, weighing } }) =>
      depth < DEEPEST && Boolean(weighing?.options.some(({ answer }) => !answer.settled)),
  },
}).createMachine({
  id: 'analysis',
  context: ({ input }) => ({ ...input, depth: 0, weighing: null, known: new Map() }),
  initial: 'starting',
  on: {
    SHOW: {
      target: '.starting',
      actions: assign(({ event }) => ({ position: event.position, depth: 0, weighing: null })),
    },
  },
  states: {
    starting: { always: [{ guard: 'isOver', target: 'done' }, { target: 'advising' }] },
    advising: {
      tags: 'searching',
      invoke: {
        src: 'advise',
        input: ({ context }) => context,
        onDone: { target: 'weighing', actions: assign({ weighing: ({ event }) => event.output }) },
        onError: 'failed',
      },
    },
    weighing: {
      tags: 'searching',
      invoke: {
        src: 'weigh',
        input: ({ context }) => context,
        onDone: {
          target: 'weighed',
          actions: assign(({ context, event }) => ({ weighing: event.output, known: learned(context, event.output) })),
        },
        onError: 'failed',
      },
    },
    weighed: {
      always: [
        { guard: 'mayLearnMore', target: 'advising', actions: assign({ depth: ({ context }) => context.depth + 1 }) },
        { target: 'done' },
      ],
    },
    done: {},
    failed: {},
  },
});
