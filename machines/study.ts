import { assign, setup } from 'xstate';
import {
  broughtForward,
  type Mistake,
  movesIn,
  type Option,
  type Reason,
  type Step,
  sameStep,
} from '../src/rules/index.ts';

const STEP_MS = 900;

interface StudyContext {
  readonly mistake: Mistake;
  readonly startsAsking: boolean;
  /** The player's latest answer in a retry. */
  readonly tried: Option | null;
  /** The step whose reason is on show: the mistake, or a wrong answer. */
  readonly subject: { readonly step: Step; readonly reason: Reason };
  /** The better line, in the order that it has been played so far. */
  readonly line: readonly Step[];
  readonly count: number;
}

export type StudyEvent =
  { type: 'TRY'; step: Step } | { type: 'STEP'; by: 1 | -1 } | { type: 'ASK' | 'EXPLAIN' | 'TOGGLE' };

const showing = (subject: StudyContext['subject']) => ({ subject, line: subject.reason.better, count: 0 });

const optionFor = ({ options }: Mistake, step: Step) => options.find((option) => sameStep(option.step, step)) ?? null;

const isRight = (option: Option | null): boolean =>
  option !== null && option.standing !== 'costly' && option.standing !== 'unsure';

/** The line with this step played next, if that keeps to it. */
export function lineWith({ line, count }: StudyContext, step: Step): Step[] | undefined {
  const rest = broughtForward(line.slice(count), step);
  return rest && [...line.slice(0, count), ...rest];
}

/** One mistake: a second try at it, and its better line, which can be stepped, watched or played by hand. */
export const studyMachine = setup({
  types: {
    context: {} as StudyContext,
    input: {} as Pick<StudyContext, 'mistake' | 'startsAsking'>,
    events: {} as StudyEvent,
  },
  guards: { isAtEnd: ({ context }) => context.count === movesIn(context.line).length },
  actions: {
    step: assign(({ context: { count, line } }, by: number) => ({
      count: Math.max(0, Math.min(movesIn(line).length, count + by)),
    })),
  },
}).createMachine({
  id: 'study',
  context: ({ input }) => ({ ...input, tried: null, ...showing(input.mistake) }),
  initial: 'opening',
  on: {
    ASK: { target: '.asking', actions: assign(({ context }) => ({ tried: null, ...showing(context.mistake) })) },
    EXPLAIN: {
      target: '.showing',
      actions: assign(({ context: { tried, mistake } }) =>
        showing(tried?.reason && !isRight(tried) ? { step: tried.step, reason: tried.reason } : mistake),
      ),
    },
  },
  states: {
    opening: { always: [{ guard: ({ context }) => context.startsAsking, target: 'asking' }, { target: 'showing' }] },
    asking: {
      always: { guard: ({ context }) => isRight(context.tried), target: 'answered' },
      on: { TRY: { actions: assign({ tried: ({ context, event }) => optionFor(context.mistake, event.step) }) } },
    },
    answered: {},
    showing: {
      initial: 'paused',
      on: {
        STEP: { target: '.paused', actions: { type: 'step', params: ({ event }) => event.by } },
        TRY: {
          target: '.paused',
          actions: assign(({ context, event }) => {
            const line = lineWith(context, event.step);
            return line ? { line, count: context.count + 1 } : {};
          }),
        },
      },
      states: {
        paused: {
          on: {
            TOGGLE: [
              { guard: 'isAtEnd', target: 'playing', actions: assign({ count: 0 }) },
              { target: 'playing', actions: { type: 'step', params: 1 } },
            ],
          },
        },
        playing: {
          always: { guard: 'isAtEnd', target: 'paused' },
          on: { TOGGLE: 'paused' },
          after: { [STEP_MS]: { target: 'playing', reenter: true, actions: { type: 'step', params: 1 } } },
        },
      },
    },
  },
});
