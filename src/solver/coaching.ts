import {
  type Answer,
  byPayoffs,
  isWrong,
  legalSteps,
  type Option,
  type Position,
  type Step,
  type Weighing,
} from '../rules/index.ts';
import { merged } from './answers.ts';
import { shortReason } from './shortReason.ts';
import { type Assess, answerFrom, type Effort, hintEffort, roundOf, solving } from './solve.ts';
import { weighing } from './weighing.ts';
import type { Work } from './work.ts';

// What the coach asks during a game. Depth 0 is quick, and each further depth is for a player who is still thinking.

/** From depth 1 on. */
const DEEPER_EFFORTS: readonly Effort[] = [
  { positions: 1_200_000, ms: 10_000 },
  { positions: 4_000_000, ms: 30_000 },
];

/** For each possible step. */
const STEP_EFFORTS: readonly Effort[] = [
  { positions: 25_000, ms: 200 },
  { positions: 200_000, ms: 1500 },
  { positions: 800_000, ms: 4000 },
];

/** For each shorter reason that a hint tries. */
const PEEK: Effort = { positions: 4000 };

const thoroughly = (effort: Effort): Assess =>
  function* (position) {
    return answerFrom(position, yield* roundOf(position, effort, { thorough: true }));
  };

/** A line that the player is already following keeps its order. */
const readable = (position: Position, answer: Answer, known: Answer | null): Answer =>
  answer.line === known?.line ? answer : { ...answer, line: byPayoffs(position, answer.line) };

/** The best line from here, or the known one if nothing beats it. */
export function* advising(position: Position, known: Answer | null, depth: number): Work<Answer> {
  const found = yield* depth === 0 ? solving(position) : thoroughly(DEEPER_EFFORTS[depth - 1])(position);
  return readable(position, known ? merged(known, found) : found, known);
}

function* withShortReason(position: Position, best: Answer, option: Option, effort: Effort): Work<Option> {
  if (!isWrong(option)) return option;
  return { ...option, reason: yield* shortReason(position, option.step, best, thoroughly(effort)) };
}

/** How every possible step compares with the best. */
export function* weighingAll(position: Position, known: Weighing, depth: number): Work<Weighing> {
  const weighed = yield* weighing(position, known, legalSteps(position), thoroughly(STEP_EFFORTS[depth]));
  const options: Option[] = [];
  for (const option of weighed.options) options.push(yield* withShortReason(position, weighed.best, option, PEEK));
  return { best: readable(position, weighed.best, known.best), options };
}

/** How a step that was played compares with the best. */
export function* checking(position: Position, known: Answer | null, step: Step): Work<Option> {
  const start = { best: known ?? (yield* solving(position)), options: [] };
  const { best, options } = yield* weighing(position, start, [step], thoroughly(hintEffort(position)));
  return yield* withShortReason(position, best, options[0], STEP_EFFORTS[0]);
}
