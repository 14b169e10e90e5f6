import { type ActorRefFrom, assign, emit, enqueueActions, fromCallback, setup } from 'xstate';
import type { Findings, Purpose } from '../../../play/deepening.ts';
import type { Evaluator } from '../../../play/evaluator.ts';
import { type Answer, finishingLine, type Position, type Step } from '../../../rules/index.ts';

import { mostTempting, type Temptation } from './tempting.ts';

export type CoachTask = 'nothing' | 'hint' | 'autoplay' | 'finish';

/** The findings are of the position on the table, and never of an earlier one. */
export interface CoachContext extends Findings {
  readonly evaluator: Evaluator;
  readonly position: Position;
  readonly task: CoachTask;
  /** The costly move that a hint crosses out. */
  readonly tempting?: Temptation;
  /** The meter is on screen. */
  readonly meter: boolean;
  /** A search left the coach with nothing to say, and none has worked since. */
  readonly isDown: boolean;
}

type CoachEvent =
  | { type: 'POSITION'; position: Position }
  | { type: 'METER'; on: boolean }
  | { type: 'FOUND'; findings: Findings }
  | { type: 'HINT' | 'WHY' | 'AUTOPLAY' | 'FINISH' | 'STOP' };

type CoachEmitted = { type: 'hinted' | 'failed' | 'recovered' } | { type: 'step'; step: Step; task: CoachTask };

const AUTOPLAY_STEP_MS = 550;
const FINISH_STEP_MS = 110;

export const isPlaying = (task: CoachTask): boolean => task === 'autoplay' || task === 'finish';

function purposeOf({ task, meter }: CoachContext): Purpose {
  if (task === 'nothing') return meter ? 'meter' : 'nothing';
  return task === 'hint' ? 'hint' : 'step';
}

const following = { src: 'follow', input: ({ context }: { context: CoachContext }) => context } as const;

/** Hints, the meter and playing for the player. Each task follows the position for as long as it lasts. */
export const coachMachine = setup({
  types: {
    context: {} as CoachContext,
    input: {} as Pick<CoachContext, 'evaluator' | 'position'>,
    events: {} as CoachEvent,
    emitted: {} as CoachEmitted,
  },
  actors: {
    follow: fromCallback<CoachEvent, CoachContext>(({ input, sendBack }) =>
      input.evaluator.follow(input.position, purposeOf(input), (findings) => sendBack({ type: 'FOUND', findings })),
    ),
  },
  guards: {
    hasAnswer: ({ context }) => context.answer !== null,
  },
  actions: {
    setTask: assign((_, task: CoachTask) => ({ task })),
    setPosition: assign((_, position: Position) => ({ position })),
    recall: assign(({ context }) => {
      const findings = context.evaluator.findings(context.position, purposeOf(context));
      return { ...findings, tempting: mostTempting(context.position, findings.options, 'costly') };
    }),
    learn: enqueueActions(({ context: { isDown, task, position, tempting }, enqueue }, findings: Findings) => {
      enqueue.assign({ ...findings, tempting: mostTempting(position, findings.options, 'costly', tempting?.step) });
      if (!findings.hasFailed) {
        enqueue.assign({ isDown: false });
        if (isDown) enqueue.emit({ type: 'recovered' });
      } else if (!findings.answer) {
        // An answer that is there would stay, worded as unfinished. The meter's own tries are reported only once.
        enqueue.assign({ isDown: true });
        if (task !== 'nothing') enqueue.raise({ type: 'STOP' });
        if (task !== 'nothing' || !isDown) enqueue.emit({ type: 'failed' });
      }
    }),
  },
  delays: { stepTime: ({ context }) => (context.task === 'finish' ? FINISH_STEP_MS : AUTOPLAY_STEP_MS) },
}).createMachine({
  id: 'coach',
  context: ({ input }) => ({
    ...input,
    ...input.evaluator.findings(input.position, 'nothing'),
    task: 'nothing',
    meter: false,
    isDown: false,
  }),
  initial: 'idle',
  on: {
    POSITION: { target: '.idle', actions: { type: 'setPosition', params: ({ event }) => event.position } },
    METER: { actions: assign({ meter: ({ event }) => event.on }) },
    FOUND: { actions: { type: 'learn', params: ({ event }) => event.findings } },
    HINT: '.hinting',
    AUTOPLAY: { target: '.playing', actions: { type: 'setTask', params: 'autoplay' } },
    FINISH: {
      guard: ({ context }) => finishingLine(context.position) !== null,
      target: '.playing',
      actions: [
        ({ context: { evaluator, position } }) => evaluator.noteWin(position, finishingLine(position) as Step[]),
        { type: 'setTask', params: 'finish' },
      ],
    },
    STOP: { guard: ({ context }) => context.task !== 'nothing', target: '.idle' },
  },
  states: {
    idle: {
      entry: [{ type: 'setTask', params: 'nothing' }, 'recall'],
      invoke: following,
      on: {
        METER: {
          target: 'idle',
          reenter: true,
          actions: assign({ meter: ({ event }) => event.on }),
        },
      },
    },
    hinting: {
      entry: [{ type: 'setTask', params: 'hint' }, 'recall'],
      invoke: following,
      initial: 'thinking',
      states: {
        thinking: { always: { guard: 'hasAnswer', target: 'showingAim' }, on: { HINT: {} } },
        showingAim: {
          entry: emit({ type: 'hinted' }),
          on: { HINT: 'showingWay', WHY: 'showingWhy' },
        },
        showingWay: { on: { HINT: 'showingWhy' } },
        showingWhy: { on: { HINT: 'showingWay' } },
      },
    },
    playing: {
      entry: 'recall',
      invoke: following,
      on: {
        POSITION: {
          target: 'playing',
          reenter: true,
          actions: { type: 'setPosition', params: ({ event }) => event.position },
        },
      },
      initial: 'thinking',
      states: {
        thinking: { always: { guard: 'hasAnswer', target: 'stepping' } },
        stepping: {
          always: { guard: ({ context }) => !context.answer?.line.length, target: '#coach.idle' },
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
  },
});

export type CoachActor = ActorRefFrom<typeof coachMachine>;
