import * as v from 'valibot';
import {
  formatBoard,
  formatStep,
  legalSteps,
  type Position,
  parseBoard,
  playMove,
  RulesSchema,
  rulesLeft,
  type Step,
  setupText,
  startOf,
} from '../rules/index.ts';

export const PuzzleSchema = v.pipe(
  v.object({
    /** Their `shuffles` are those left. */
    rules: RulesSchema,
    board: v.array(v.string()),
    /** A best line in notation, which saves a search. */
    line: v.optional(v.string()),
    /** The step that went wrong here in a game. With it, the puzzle ends once that danger is past. */
    mistake: v.optional(v.string()),
  }),
  v.check(({ rules, board }) => parseBoard(board, rules) !== undefined),
);

/** A puzzle as it is stored. Its positions and steps follow from it. */
export type Puzzle = Readonly<v.InferOutput<typeof PuzzleSchema>>;

export function puzzleOf(position: Position, line: readonly Step[] = [], mistake?: Step): Puzzle {
  return {
    rules: rulesLeft(position),
    board: formatBoard(position),
    ...(line.length > 0 && { line: line.map(formatStep).join(' ') }),
    ...(mistake && { mistake: formatStep(mistake) }),
  };
}

/** No shuffle is ever dealt in a puzzle, so any deal number will do. */
export const puzzleSetup = ({ rules, board }: Puzzle) => ({ deal: 1, rules, board });

export const puzzleStart = (puzzle: Puzzle): Position => startOf(puzzleSetup(puzzle));

/** The same for one position, however it came. */
export const puzzleKey = (puzzle: Puzzle): string => setupText(puzzleSetup(puzzle));

/** The steps of these names, for as long as they are legal, and no further than a shuffle. */
export function stepsNamed(start: Position, names: readonly string[]): Step[] {
  const steps: Step[] = [];
  let position = start;
  for (const name of names) {
    const step = legalSteps(position).find((one) => formatStep(one) === name);
    if (step) steps.push(step);
    if (!step || step === 'shuffle') break;
    position = playMove(position, step);
  }
  return steps;
}

export const bestLineOf = (puzzle: Puzzle): Step[] => stepsNamed(puzzleStart(puzzle), puzzle.line?.split(' ') ?? []);

export const mistakeOf = (puzzle: Puzzle): Step | undefined =>
  stepsNamed(puzzleStart(puzzle), [puzzle.mistake ?? ''])[0];
