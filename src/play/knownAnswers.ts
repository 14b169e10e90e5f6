import { type Answer, formatRules, type Option, type Position, playMove, shufflesLeft } from '../rules/index.ts';

/** The depth of what still needs a search of its own. */
export const UNSEARCHED = -1;

/** What the searches of one position have shown. Each depth is that of the deepest one that has ended. */
export interface Known {
  /** While the position is unsearched, this is at most a line for its search to beat. */
  readonly answer: Answer | null;
  readonly depth: number;
  /** Every possible step against `answer`. */
  readonly options: readonly Option[];
  readonly optionsDepth: number;
}

export const UNWEIGHED = { options: [], optionsDepth: UNSEARCHED };

const MAX_KNOWN = 2000;

const keyOf = (position: Position) =>
  `${formatRules(position.rules)} ${shufflesLeft(position)} ${position.rowSuits} ${position.cells}`;

export function createKnownAnswers() {
  const answers = new Map<string, Known>();
  const recall = (position: Position): Known =>
    answers.get(keyOf(position)) ?? { answer: null, depth: UNSEARCHED, ...UNWEIGHED };

  /**
   * Files the rest of an answer under every position along its line, so that hints cannot loop: they only ever move
   * forward on a line, or on to a better one. A verdict holds all along the line. Running out of effort does not, so
   * the line of an `unknown` answer is only one for each later search to beat.
   */
  function remember(start: Position, known: Known & { readonly answer: Answer }): void {
    const { answer } = known;
    if (answers.size >= MAX_KNOWN) answers.clear();
    answers.set(keyOf(start), known);
    let position = start;
    for (const [index, step] of answer.line.entries()) {
      if (step === 'shuffle') break;
      position = playMove(position, step);
      if (recall(position).answer?.settled && !answer.settled) break;
      answers.set(keyOf(position), {
        answer: { ...answer, line: answer.line.slice(index + 1) },
        depth: answer.verdict === 'unknown' ? UNSEARCHED : 0,
        ...UNWEIGHED,
      });
    }
  }

  return { recall, remember };
}
