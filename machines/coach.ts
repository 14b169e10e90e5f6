import { type ActorRefFrom, and, assign, emit, fromPromise, not, setup } from 'xstate';
import { type Answer, finishingLine, type Position, type Step } from '../src/rules/index.ts';
import { type KnownAnswers, recall, remember } from './knownAnswers.ts';
import type { Solver } from './solverPort.ts';

export type CoachTask = 'nothing' | 'hint' | 'autoplay' | 'finish';

interface CoachContext {
  readonly solve: Solver['solve'];
  readonly position: Position;
  /** The answer for `position`, and never for an earlier one. */
  readonly answer: Answer | null;
  readonly known: KnownAnswers;
  readonly task: CoachTask;
  readonly meter: boolean;
  /** After a failure the meter rests until the player asks for something. */
  readonly broken: boolean;
}

type CoachEvent =
  | { type: 'POSITION'; position: Position }
  | { type: 'METER'; on: boolean }
  | { type: 'HINT' | 'AUTOPLAY' | 'FINISH' | 'STOP' };

type CoachEmitted = { type: 'hinted' } | { type: 'step'; step: Step; task: CoachTask } | { type: 'failed' };

const AUTOPLAY_STEP_MS = 550;
const FINISH_STEP_MS = 110;
/** The meter waits this long, so that a run of quick moves starts no search. */
const METER_PAUSE_MS = 300;

const isPlaying = (task: CoachTask) => task === 'autoplay' || task === 'finish';

/** Hints, the meter and playing for the player. Leaving `thinking` aborts the search, so no late answer arrives. */
export const coachMachine = setup({
  types: {
    context: {} as CoachContext,
    input: {} as Pick<CoachContext, 'solve' | 'position' | 'meter'>,
    events: {} as CoachEvent,
    emitted: {} as CoachEmitted,
  },
  actors: {
    solve: fromPromise(({ input, signal }: { input: CoachContext; signal: AbortSignal }) =>
      input.solve(input.position, signal),
    ),
  },
  guards: {
    knows: ({ context }) => context.answer !== null,
    isAsked: ({ context }) => context.task !== 'nothing',
    wantsHint: ({ context }) => context.task === 'hint',
    hasStep: ({ context }) => Boolean(context.answer?.line.length),
    needsMeter: ({ context }) => context.meter && !context.broken,
  },
  actions: {
    setTask: assign((_, task: CoachTask) => ({ task, broken: false })),
    clearTask: assign({ task: 'nothing' }),
  },
  delays: { stepTime: ({ context }) => (context.task === 'finish' ? FINISH_STEP_MS : AUTOPLAY_STEP_MS) },
}).createMachine({
  id: 'coach',
  context: ({ input }) => ({ ...input, answer: null, known: new Map(), task: 'nothing', broken: false }),
  initial: 'idle',
  on: {
    POSITION: {
      target: '.idle',
      actions: assign(({ context, event: { position } }) => ({
        position,
        answer: recall(context.known, position),
        task: isPlaying(context.task) ? context.task : 'nothing',
      })),
    },
    METER: { actions: assign({ meter: ({ event }) => event.on }) },
    HINT: { target: '.idle', actions: { type: 'setTask', params: 'hint' } },
    AUTOPLAY: { target: '.idle', actions: { type: 'setTask', params: 'autoplay' } },
    FINISH: {
      target: '.idle',
      actions: assign(({ context: { known, position } }) => {
        const line = finishingLine(position);
        if (!line) return {};
        const answer: Answer = { verdict: 'win', line, chance: 1 };
        return { answer, known: remember(known, position, answer), task: 'finish' };
      }),
    },
    STOP: { guard: 'isAsked', target: '.idle', actions: 'clearTask' },
  },
  states: {
    idle: {
      always: [
        { guard: and(['isAsked', not('knows')]), target: 'thinking' },
        { guard: and(['needsMeter', not('knows')]), target: 'pausing' },
        { guard: 'wantsHint', target: 'showingGap' },
        { guard: and(['isAsked', 'hasStep']), target: 'playing' },
        { guard: 'isAsked', actions: 'clearTask' },
      ],
    },
    pausing: { after: { [METER_PAUSE_MS]: 'thinking' } },
    thinking: {
      // The search under way is the one that these need.
      on: {
        HINT: { actions: { type: 'setTask', params: 'hint' } },
        AUTOPLAY: { actions: { type: 'setTask', params: 'autoplay' } },
      },
      invoke: {
        src: 'solve',
        input: ({ context }) => context,
        onDone: {
          target: 'idle',
          actions: assign(({ context, event: { output } }) => ({
            answer: output,
            known: remember(context.known, context.position, output),
          })),
        },
        onError: { target: 'idle', actions: [assign({ task: 'nothing', broken: true }), emit({ type: 'failed' })] },
      },
    },
    showingGap: { entry: emit({ type: 'hinted' }), on: { HINT: 'showingCard' } },
    showingCard: { on: { HINT: {} } },
    playing: {
      after: {
        stepTime: {
          actions: emit(({ context: { answer, task } }) => ({ type: 'step', step: (answer as Answer).line[0], task })),
        },
      },
    },
  },
});

export type CoachActor = ActorRefFrom<typeof coachMachine>;
