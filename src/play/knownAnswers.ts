import { type Answer, formatRules, type Position, playMove, shufflesLeft } from '../rules/index.ts';

/** The depth of a position that still needs a search of its own. */
export const UNSEARCHED = -1;

export interface Known {
  readonly answer: Answer;
  /** That of the deepest search that has ended. */
  readonly depth: number;
}

export type KnownAnswers = ReadonlyMap<string, Known>;

const MAX_KNOWN = 2000;

const keyOf = (position: Position) =>
  `${formatRules(position.rules)} ${shufflesLeft(position)} ${position.rowSuits} ${position.cells}`;

export const recall = (known: KnownAnswers, position: Position): Known | undefined => known.get(keyOf(position));

/**
 * Files the rest of an answer under every position along its line, so that hints cannot loop: they only ever move
 * forward on a line, or on to a better one. A verdict holds all along the line. Running out of effort does not, so the
 * line of an `unknown` answer is only one for each later search to beat.
 */
export function remember(known: KnownAnswers, start: Position, { answer, depth }: Known): KnownAnswers {
  const answers = new Map(known.size < MAX_KNOWN ? known : []).set(keyOf(start), { answer, depth });
  let position = start;
  for (const [index, step] of answer.line.entries()) {
    if (step === 'shuffle') break;
    position = playMove(position, step);
    const earlier = recall(answers, position)?.answer;
    if (earlier?.settled && !answer.settled) break;
    answers.set(keyOf(position), {
      answer: { ...answer, line: answer.line.slice(index + 1) },
      depth: answer.verdict === 'unknown' ? UNSEARCHED : 0,
    });
  }
  return answers;
}
