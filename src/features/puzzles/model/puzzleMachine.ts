import { assign, enqueueActions, fromPromise, setup } from 'xstate';
import type { Evaluator } from '../../../play/evaluator.ts';
import { bestLineOf, type Puzzle, type PuzzleFact, stepsNamed } from '../../../puzzles/index.ts';
import {
  type Answer,
  broughtForward,
  endOf,
  finishingLine,
  formatStep,
  isWrong,
  movesIn,
  type Option,
  type Position,
  type Step,
} from '../../../rules/index.ts';
import { type Goal, goalOf, isReached, nextStep } from './goal.ts';

const FINISH_STEP_MS = 130;

interface PuzzleInput {
  readonly evaluator: Pick<Evaluator, 'improve' | 'check'>;
  readonly puzzle: Puzzle;
  /** The steps of an attempt that is taken up again. They are judged again too. */
  readonly played: readonly string[];
  record(fact: PuzzleFact): void;
}

export interface PuzzleContext extends Omit<PuzzleInput, 'played'> {
  readonly goal: Goal;
  /** On the board. A step shows at once, so the last few may not have been judged yet. */
  readonly steps: readonly Step[];
  /** The best play from the start, and from after each step that was right. */
  readonly answers: readonly Answer[];
  /** The last step that was wrong. It stays after it is taken back, so that its reason can be studied. */
  readonly wrong: Option | null;
  readonly hint: Step | null;
  /** An undo waits for the verdict, or it would be a way to dodge a miss. */
  readonly isUndoWaiting: boolean;
}

type PuzzleEvent =
  | { type: 'PLAY'; step: Step }
  | { type: 'UNDO' | 'HINT' | 'RETRY' }
  /** The steps that are stored for the attempt, which another tab may have changed. */
  | { type: 'FOLLOW'; played: readonly string[] };

const rightSteps = ({ steps, answers }: PuzzleContext) => steps.slice(0, Math.max(0, answers.length - 1));
const unjudgedStep = ({ steps, answers }: PuzzleContext): Step | undefined => steps[answers.length - 1];

/** The position after the steps that were right, and the best play from there. */
export const judgedPosition = (context: PuzzleContext): Position => endOf(context.goal.start, rightSteps(context));
export const bestAnswer = ({ answers }: PuzzleContext): Answer => answers[answers.length - 1];

const pastFirstStep = (answer: Answer): Answer => ({ ...answer, line: answer.line.slice(1) });

const namesOf = (steps: readonly Step[]) => steps.map(formatStep).join(' ');

const FOLLOW = { guard: 'isBehind', target: 'judging', actions: 'follow' } as const;

/** One attempt at a puzzle. It reports what happens through `record`, and stores nothing itself. */
export const puzzleMachine = setup({
  types: { context: {} as PuzzleContext, input: {} as PuzzleInput, events: {} as PuzzleEvent },
  actors: {
    prepare: fromPromise(
      ({ input: { evaluator, goal, puzzle }, signal }: { input: PuzzleContext; signal: AbortSignal }) =>
        evaluator.improve(goal.start, movesIn(bestLineOf(puzzle)), goal.kind === 'win', signal),
    ),
    check: fromPromise(({ input, signal }: { input: PuzzleContext; signal: AbortSignal }) =>
      input.evaluator.check(judgedPosition(input), bestAnswer(input), unjudgedStep(input) as Step, signal),
    ),
  },
  guards: {
    isReached: ({ context }) => isReached(context.goal, rightSteps(context), bestAnswer(context)),
    isAllJudged: ({ context }) => unjudgedStep(context) === undefined,
    keepsToLine: ({ context }) => broughtForward(bestAnswer(context).line, unjudgedStep(context) as Step) !== undefined,
    canPlay: ({ context }) => !context.isUndoWaiting && !context.steps.includes('shuffle'),
    isBehind: ({ context: { goal, steps }, event }) =>
      event.type === 'FOLLOW' && namesOf(stepsNamed(goal.start, event.played)) !== namesOf(steps),
    canUndo: ({ context }) => context.steps.length > 0,
    isFinished: ({ context }) => !finishingLine(endOf(context.goal.start, context.steps))?.length,
  },
  actions: {
    record: ({ context }, fact: PuzzleFact) => context.record(fact),
    play: enqueueActions(({ context: { steps, record }, event, enqueue }) => {
      if (event.type !== 'PLAY') return;
      enqueue.assign({ steps: [...steps, event.step], wrong: null, hint: null });
      enqueue(() => record({ type: 'played', step: formatStep(event.step), depth: steps.length }));
    }),
    cutTo: enqueueActions(({ context: { steps, answers, record }, enqueue }, depth: number) => {
      if (depth >= steps.length) return;
      enqueue.assign({ steps: steps.slice(0, depth), answers: answers.slice(0, depth + 1), hint: null });
      enqueue(() => record({ type: 'undone', depth }));
    }),
    undoIfWaiting: enqueueActions(({ context, enqueue }) => {
      if (!context.isUndoWaiting) return;
      enqueue.assign({ isUndoWaiting: false });
      enqueue.raise({ type: 'UNDO' });
    }),
    follow: assign(({ context: { goal, answers }, event }) => {
      if (event.type !== 'FOLLOW') return {};
      const steps = stepsNamed(goal.start, event.played);
      return { steps, answers: answers.slice(0, 1), wrong: null, hint: null, isUndoWaiting: false };
    }),
    followLine: assign(({ context }) => {
      const best = bestAnswer(context);
      const line = broughtForward(best.line, unjudgedStep(context) as Step) as Step[];
      return { answers: [...context.answers, pastFirstStep({ ...best, line })] };
    }),
    hint: enqueueActions(({ context, enqueue }) => {
      enqueue.assign({ hint: nextStep(context.goal, judgedPosition(context), bestAnswer(context)), wrong: null });
      enqueue(() => context.record({ type: 'hinted' }));
    }),
    finishOneMore: assign(({ context: { goal, steps } }) => ({
      steps: [...steps, ...(finishingLine(endOf(goal.start, steps)) ?? []).slice(0, 1)],
    })),
  },
}).createMachine({
  id: 'puzzle',
  context: ({ input: { played, ...input } }) => {
    const goal = goalOf(input.puzzle);
    const steps = stepsNamed(goal.start, played);
    return { ...input, goal, steps, answers: [], wrong: null, hint: null, isUndoWaiting: false };
  },
  initial: 'preparing',
  states: {
    preparing: {
      on: { PLAY: { guard: 'canPlay', actions: 'play' }, FOLLOW: { guard: 'isBehind', actions: 'follow' } },
      invoke: {
        src: 'prepare',
        input: ({ context }) => context,
        onDone: [
          {
            // Anyone can make a link of any position.
            guard: ({ context: { goal }, event: { output } }) =>
              (goal.kind === 'win' && output.verdict !== 'win') || isReached(goal, [], output),
            target: 'unfit',
          },
          { target: 'judging', actions: assign({ answers: ({ event }) => [event.output] }) },
        ],
        onError: 'failed',
      },
    },
    judging: {
      always: [
        { guard: 'isReached', target: 'finishing' },
        { guard: 'isAllJudged', target: 'playing' },
        { guard: 'keepsToLine', actions: 'followLine' },
        { target: 'checking' },
      ],
    },
    playing: {
      entry: 'undoIfWaiting',
      on: {
        FOLLOW,
        PLAY: { target: 'judging', actions: 'play' },
        UNDO: {
          guard: 'canUndo',
          actions: [assign({ wrong: null }), { type: 'cutTo', params: ({ context }) => context.steps.length - 1 }],
        },
        HINT: { actions: 'hint' },
      },
    },
    checking: {
      on: {
        PLAY: { guard: 'canPlay', actions: 'play' },
        UNDO: { actions: assign({ isUndoWaiting: true }) },
        FOLLOW,
      },
      invoke: {
        src: 'check',
        input: ({ context }) => context,
        onDone: [
          {
            guard: ({ event }) => isWrong(event.output),
            target: 'refuted',
            actions: assign({ wrong: ({ event }) => event.output }),
          },
          {
            target: 'judging',
            actions: assign({
              answers: ({ context, event }) => [...context.answers, pastFirstStep(event.output.answer)],
            }),
          },
        ],
        onError: 'failed',
      },
    },
    refuted: {
      entry: [
        { type: 'cutTo', params: ({ context }) => context.answers.length },
        // A step that is only probably worse is not held against the player.
        ({ context }) => context.wrong?.standing === 'costly' && context.record({ type: 'missed' }),
        'undoIfWaiting',
      ],
      on: {
        UNDO: { target: 'playing', actions: { type: 'cutTo', params: ({ context }) => context.answers.length - 1 } },
        HINT: {
          target: 'playing',
          actions: [{ type: 'cutTo', params: ({ context }) => context.answers.length - 1 }, 'hint'],
        },
        FOLLOW,
      },
    },
    finishing: {
      tags: 'solved',
      entry: [
        { type: 'cutTo', params: ({ context }) => context.answers.length - 1 },
        { type: 'record', params: { type: 'solved' } },
      ],
      initial: 'moving',
      always: { guard: 'isFinished', target: 'solved' },
      states: {
        moving: { after: { [FINISH_STEP_MS]: { target: 'moving', reenter: true, actions: 'finishOneMore' } } },
      },
    },
    solved: { tags: 'solved' },
    unfit: {},
    failed: {
      on: {
        RETRY: [{ guard: ({ context }) => context.answers.length > 0, target: 'judging' }, { target: 'preparing' }],
      },
    },
  },
});
