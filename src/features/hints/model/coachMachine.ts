import { type ActorRefFrom, assign, emit, enqueueActions, fromPromise, setup } from 'xstate';
import { type KnownAnswers, recall, remember, UNSEARCHED } from '../../../play/knownAnswers.ts';
import { DEEPEST, type Solver } from '../../../play/solver.ts';
import { type Answer, finishingLine, type Option, type Position, type Step } from '../../../rules/index.ts';

export type CoachTask = 'nothing' | 'hint' | 'autoplay' | 'finish';

/** A look for the best line, or at the other moves. */
type Search = 'advise' | 'weigh';

/** What is known of the position on the table, and never of an earlier one. */
interface Findings {
  readonly answer: Answer | null;
  readonly depth: number;
  /** Every possible step against `answer`, once a hint has asked for that. */
  readonly options: readonly Option[];
  readonly optionsDepth: number;
}

export interface CoachContext extends Findings {
  readonly solver: Pick<Solver, Search>;
  readonly position: Position;
  readonly known: KnownAnswers;
  readonly task: CoachTask;
  readonly meter: boolean;
  readonly running: Search | null;
  /** Searches that failed since one last worked. */
  readonly failures: number;
}

type CoachEvent =
  | { type: 'POSITION'; position: Position }
  | { type: 'METER'; on: boolean }
  | { type: 'HINT' | 'AUTOPLAY' | 'FINISH' | 'STOP' };

type CoachEmitted = { type: 'hinted' | 'failed' | 'recovered' } | { type: 'step'; step: Step; task: CoachTask };

const AUTOPLAY_STEP_MS = 550;
const FINISH_STEP_MS = 110;
/** A search that nobody is waiting for starts after this long, so that a run of quick moves starts none. */
const PAUSE_MS = 300;
/** After each failure in a row, the meter waits this much longer before it tries again. */
const RETRY_MS = 3000;

const NO_OPTIONS = { options: [], optionsDepth: UNSEARCHED };

export const isPlaying = (task: CoachTask): boolean => task === 'autoplay' || task === 'finish';

function findingsAt(known: KnownAnswers, position: Position): Findings {
  const { answer = null, depth = UNSEARCHED } = recall(known, position) ?? {};
  return { answer: depth === UNSEARCHED ? null : answer, depth, ...NO_OPTIONS };
}

/** The search that is most wanted now. An unfinished one goes on deepening while its answer is on show. */
export function nextSearch({ task, meter, answer, depth, options, optionsDepth }: CoachContext): Search | null {
  if (task === 'nothing' && !meter) return null;
  if (!answer) return 'advise';
  if (task === 'hint' && optionsDepth === UNSEARCHED) return 'weigh';
  if (!answer.settled && depth < DEEPEST && !isPlaying(task)) return 'advise';
  const isUnsure = options.some(({ standing }) => standing === 'unsure');
  return task === 'hint' && isUnsure && optionsDepth < DEEPEST ? 'weigh' : null;
}

async function search(context: CoachContext, signal: AbortSignal): Promise<Findings> {
  const { solver, position, known, answer, depth, options, optionsDepth } = context;
  if (context.running === 'weigh' && answer) {
    const weighed = await solver.weigh(position, { best: answer, options }, optionsDepth + 1, signal);
    return { answer: weighed.best, depth, options: weighed.options, optionsDepth: optionsDepth + 1 };
  }
  const found = await solver.advise(position, recall(known, position)?.answer ?? null, depth + 1, signal);
  const isSame = found.worth === answer?.worth;
  return { answer: found, depth: depth + 1, ...(isSame ? { options, optionsDepth } : NO_OPTIONS) };
}

/** Hints, the meter and playing for the player. Leaving `thinking` aborts the search, so no late answer arrives. */
export const coachMachine = setup({
  types: {
    context: {} as CoachContext,
    input: {} as Pick<CoachContext, 'solver' | 'position' | 'meter'>,
    events: {} as CoachEvent,
    emitted: {} as CoachEmitted,
  },
  actors: {
    search: fromPromise(({ input, signal }: { input: CoachContext; signal: AbortSignal }) => search(input, signal)),
  },
  guards: {
    isAwaited: ({ context }) =>
      context.task !== 'nothing' &&
      (!context.answer || (context.task === 'hint' && context.optionsDepth === UNSEARCHED)),
    isWanted: ({ context }) => nextSearch(context) !== null,
  },
  actions: {
    setTask: assign((_, task: CoachTask) => ({ task })),
    learn: enqueueActions(({ context: { known, position, failures }, enqueue }, findings: Findings) => {
      const { answer, depth } = findings;
      enqueue.assign({
        ...findings,
        known: answer ? remember(known, position, { answer, depth }) : known,
        failures: 0,
      });
      if (failures > 0) enqueue.emit({ type: 'recovered' });
    }),
    giveUp: enqueueActions(({ context: { answer, task, failures }, enqueue }) => {
      // An answer that is there stays as it is, worded as unfinished.
      if (answer) return enqueue.assign({ depth: DEEPEST, optionsDepth: DEEPEST });
      enqueue.assign({ task: 'nothing', failures: failures + 1 });
      if (task !== 'nothing' || failures === 0) enqueue.emit({ type: 'failed' });
    }),
  },
  delays: {
    stepTime: ({ context }) => (context.task === 'finish' ? FINISH_STEP_MS : AUTOPLAY_STEP_MS),
    pause: ({ context }) => PAUSE_MS + context.failures * RETRY_MS,
  },
}).createMachine({
  id: 'coach',
  type: 'parallel',
  context: ({ input }) => ({
    ...input,
    ...findingsAt(new Map(), input.position),
    known: new Map(),
    task: 'nothing',
    running: null,
    failures: 0,
  }),
  on: {
    POSITION: {
      target: ['.task.idle', '.search.resting'],
      actions: assign(({ context: { known, task }, event: { position } }) => ({
        position,
        ...findingsAt(known, position),
        task: isPlaying(task) ? task : 'nothing',
      })),
    },
    METER: { actions: assign({ meter: ({ event }) => event.on }) },
  },
  states: {
    task: {
      initial: 'idle',
      on: {
        HINT: { target: '.idle', actions: { type: 'setTask', params: 'hint' } },
        AUTOPLAY: { target: '.idle', actions: { type: 'setTask', params: 'autoplay' } },
        FINISH: {
          target: '.idle',
          actions: assign(({ context: { known, position } }) => {
            const line = finishingLine(position);
            if (!line) return {};
            const answer: Answer = { verdict: 'win', line, chance: 1, worth: 1, settled: true };
            return { answer, known: remember(known, position, { answer, depth: 0 }), task: 'finish' };
          }),
        },
        STOP: { target: '.idle', actions: { type: 'setTask', params: 'nothing' } },
      },
      states: {
        idle: {
          always: [
            { guard: ({ context }) => context.task === 'hint' && context.answer !== null, target: 'showingAim' },
            { guard: ({ context }) => isPlaying(context.task) && context.answer !== null, target: 'playing' },
          ],
        },
        showingAim: { entry: emit({ type: 'hinted' }), on: { HINT: 'showingWay' } },
        showingWay: { on: { HINT: 'showingWhy' } },
        showingWhy: { on: { HINT: 'showingWay' } },
        playing: {
          always: {
            guard: ({ context }) => !context.answer?.line.length,
            target: 'idle',
            actions: { type: 'setTask', params: 'nothing' },
          },
          after: {
            stepTime: {
              actions: emit(({ context: { answer, task } }) => ({
                type: 'step',
                step: (answer as Answer).line[0],
                task,
              })),
            },
          },
        },
      },
    },
    search: {
      initial: 'resting',
      states: {
        resting: { always: { guard: 'isWanted', target: 'pausing' } },
        pausing: { always: { guard: 'isAwaited', target: 'thinking' }, after: { pause: 'thinking' } },
        thinking: {
          entry: assign({ running: ({ context }) => nextSearch(context) }),
          always: {
            guard: ({ context }) => !context.running || context.running !== nextSearch(context),
            target: 'resting',
          },
          invoke: {
            src: 'search',
            input: ({ context }) => context,
            onDone: { target: 'resting', actions: { type: 'learn', params: ({ event }) => event.output } },
            onError: { target: 'resting', actions: 'giveUp' },
          },
        },
      },
    },
  },
});

export type CoachActor = ActorRefFrom<typeof coachMachine>;
