import { type Answer, formatRules, type Position, playMove, shufflesLeft } from '../src/rules/index.ts';

export type KnownAnswers = ReadonlyMap<string, Answer>;

const MAX_KNOWN = 2000;

const keyOf = (position: Position) =>
  `${formatRules(position.rules)} ${shufflesLeft(position)} ${position.rowSuits} ${position.cells}`;

export const recall = (known: KnownAnswers, position: Position): Answer | null => known.get(keyOf(position)) ?? null;

/**
 * Files the rest of an answer under every position along its line. The next hint is then instant, and hints cannot
 * loop: they only ever move forward on a line, or on to a newer one.
 */
export function remember(known: KnownAnswers, start: Position, answer: Answer): KnownAnswers {
  const answers = new Map(known.size < MAX_KNOWN ? known : []);
  let position = start;
  answers.set(keyOf(position), answer);
  for (const [index, step] of answer.line.entries()) {
    if (step === 'shuffle') break;
    position = playMove(position, step);
    answers.set(keyOf(position), { ...answer, line: answer.line.slice(index + 1) });
  }
  return answers;
}
