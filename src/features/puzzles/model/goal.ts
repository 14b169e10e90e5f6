import { mistakeOf, type Puzzle, puzzleStart } from '../../../puzzles/puzzle.ts';
import {
  type Answer,
  cardsHome,
  clash,
  endOf,
  finishingLine,
  legalMoves,
  movesIn,
  type Position,
  reasonAgainst,
  runLengths,
  type Step,
  shufflesLeft,
} from '../../../rules/index.ts';

/** What a puzzle asks for. In each kind, any step that does as well as the best is right. */
export type Goal =
  | { readonly kind: 'win' | 'best-runs'; readonly start: Position }
  | { readonly kind: 'avoid'; readonly start: Position; readonly mistake: Step };

export function goalOf(puzzle: Puzzle): Goal {
  const [start, mistake] = [puzzleStart(puzzle), mistakeOf(puzzle)];
  if (mistake) return { kind: 'avoid', start, mistake };
  return { kind: shufflesLeft(start) === 0 ? 'win' : 'best-runs', start };
}

/** Whether nothing is left to decide after these right steps. `best` is the answer for the position that they reach. */
export function isReached(goal: Goal, steps: readonly Step[], best: Answer): boolean {
  const position = endOf(goal.start, steps);
  if (finishingLine(position) || steps.includes('shuffle')) return true;
  if (goal.kind === 'win') return false;
  if (goal.kind !== 'avoid') return String(runLengths(position)) === String(runLengths(endOf(position, best.line)));
  const { mistake, start } = goal;
  if (legalMoves(position).length === 0) return true;
  // A move that has nothing to do with the mistake only puts the decision off.
  if (mistake !== 'shuffle') return movesIn(steps).some((move) => clash(move, mistake));
  return cardsHome(position) > cardsHome(start);
}

/** The step that leads most directly to the goal. */
export function nextStep(goal: Goal, position: Position, { line }: Answer): Step | undefined {
  const reason = goal.kind === 'avoid' ? reasonAgainst(position, goal.mistake, line) : undefined;
  return (reason?.first ?? line)[0];
}
