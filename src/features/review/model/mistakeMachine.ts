import { assign, fromPromise, setup } from 'xstate';
import type { Evaluator } from '../../../play/evaluator.ts';
import {
  broughtForward,
  clash,
  isWrong,
  type Mistake,
  movesIn,
  type Option,
  type Position,
  type Reason,
  type Step,
  sameStep,
} from '../../../rules/index.ts';

const STEP_MS = 900;

interface MistakeContext {
  readonly evaluator: Pick<Evaluator, 'weighUnsure'>;
  /** The position before the mistake. */
  readonly start: Position;
  readonly mistake: Mistake;
  readonly startsAsking: boolean;
  /** The mistake's own, until those that were unsure have had a longer search. */
  readonly options: readonly Option[];
  readonly isSearching: boolean;
  /** The player's latest answer in a retry. */
  readonly tried: Step | null;
  /** The step whose reason is on show: the mistake, or a wrong answer. */
  readonly subject: { readonly step: Step; readonly reason: Reason };
  /** The line on show is the best that the subject leaves, and not the better one. */
  readonly showsCost: boolean;
  /** The line on show, in the order that it has been played so far. */
  readonly line: readonly Step[];
  readonly count: number;
}

type MistakeEvent =
  { type: 'TRY'; step: Step } | { type: 'STEP'; by: 1 | -1 } | { type: 'ASK' | 'EXPLAIN' | 'COST' | 'TOGGLE' };

const showing = (subject: MistakeContext['subject']) => ({
  subject,
  showsCost: false,
  line: subject.reason.better,
  count: 0,
});

const optionFor = (options: readonly Option[], step: Step | null) =>
  options.find((option) => step !== null && sameStep(option.step, step));

export const triedOption = ({ options, tried }: MistakeContext): Option | undefined => optionFor(options, tried);

/** Every subject is one of the options. */
export const subjectOption = ({ options, subject }: MistakeContext): Option =>
  optionFor(options, subject.step) as Option;

/** A harmless move that neither rules the mistake out nor leads to its reason only puts the choice off. */
function decides(step: Step, { step: mistake, reason }: Mistake): boolean {
  if (step === 'shuffle' || mistake === 'shuffle' || clash(step, mistake)) return true;
  return broughtForward(reason.first, step) !== undefined;
}

/** The line with this step played next, if that keeps to it. */
export function lineWith({ line, count }: MistakeContext, step: Step): Step[] | undefined {
  const rest = broughtForward(line.slice(count), step);
  return rest && [...line.slice(0, count), ...rest];
}

/** One mistake: a second try at it, and its better line and what it cost, which can be stepped, watched or played by hand. */
export const mistakeMachine = setup({
  types: {
    context: {} as MistakeContext,
    input: {} as Pick<MistakeContext, 'evaluator' | 'start' | 'mistake' | 'startsAsking'>,
    events: {} as MistakeEvent,
  },
  actors: {
    deepen: fromPromise(({ input, signal }: { input: MistakeContext; signal: AbortSignal }) =>
      input.evaluator.weighUnsure(input.start, input.mistake, signal),
    ),
  },
  guards: {
    isAtEnd: ({ context }) => context.count === movesIn(context.line).length,
    isRight: ({ context }) => {
      const tried = triedOption(context);
      return tried !== undefined && !isWrong(tried) && decides(tried.step, context.mistake);
    },
  },
  actions: {
    step: assign(({ context: { count, line } }, by: number) => ({
      count: Math.max(0, Math.min(movesIn(line).length, count + by)),
    })),
  },
}).createMachine({
  id: 'mistake',
  context: ({ input }) => ({
    ...input,
    options: input.mistake.options,
    isSearching: true,
    tried: null,
    ...showing(input.mistake),
  }),
  initial: 'opening',
  on: {
    ASK: { target: '.asking', actions: assign(({ context }) => ({ tried: null, ...showing(context.mistake) })) },
    EXPLAIN: {
      target: '.showing',
      actions: assign(({ context }) => {
        const tried = triedOption(context);
        return showing(tried?.reason && isWrong(tried) ? { step: tried.step, reason: tried.reason } : context.mistake);
      }),
    },
  },
  // Searches that did not finish in the review go on while the player thinks.
  invoke: {
    src: 'deepen',
    input: ({ context }) => context,
    onDone: { actions: assign(({ event }) => ({ options: event.output, isSearching: false })) },
    onError: { actions: assign({ isSearching: false }) },
  },
  states: {
    opening: { always: [{ guard: ({ context }) => context.startsAsking, target: 'asking' }, { target: 'showing' }] },
    asking: {
      always: { guard: 'isRight', target: 'answered' },
      on: { TRY: { actions: assign({ tried: ({ event }) => event.step }) } },
    },
    answered: {},
    showing: {
      initial: 'paused',
      on: {
        COST: {
          target: '.playing',
          actions: assign(({ context }) => {
            const { line } = subjectOption(context).answer;
            return { showsCost: true, line, count: Math.min(1, movesIn(line).length) };
          }),
        },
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
