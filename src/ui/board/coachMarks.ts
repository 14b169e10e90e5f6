import { t } from '@lingui/core/macro';
import { type Card, type Cell, MOST_MOVES_AHEAD, type Move, type Position, rankOf, TWO } from '../../rules/index.ts';
import { number } from '../../text/format.ts';
import { placeOf } from '../../text/steps.ts';
import type { Mark, Marks } from './marks.ts';

// The cards that the coach speaks of, marked wherever they stand now. Notes tell a screen reader the same.

interface Subject {
  readonly moves: readonly Move[];
  readonly isPlayable: boolean;
  readonly goal?: Move;
  readonly wrong?: Move;
}

function stepNote(place: number, count: number): string {
  const [step, steps] = [number(place + 1), number(count)];
  return t`step ${step} of ${steps}`;
}

function goalNote({ to }: Move): string {
  const { row, column } = placeOf(to);
  return t`wanted at row ${row}, column ${column}`;
}

function wrongNote({ card, to }: Move): string {
  const { row } = placeOf(to);
  return rankOf(card) === TWO ? t`should not take row ${row} now` : t`should wait`;
}

function markOf(card: Card, { moves, isPlayable, goal, wrong }: Subject): Mark | undefined {
  // More numbers are a thicket, so a longer way has only its next few, and a star on its goal.
  const numbered = moves.slice(0, MOST_MOVES_AHEAD);
  const places = numbered.flatMap((move, place) => (move.card === card ? place : []));
  const [isGoal, isWrong] = [goal?.card === card, wrong?.card === card];
  if (places.length === 0 && !isGoal && !isWrong) return undefined;
  const steps = moves.length > 1 ? places : [];
  const isFarGoal = isGoal && numbered.length < moves.length;
  const badges = [...steps.map((place) => number(place + 1)), ...(isFarGoal ? ['★'] : [])];
  const notes = [...steps, ...(isFarGoal ? [moves.length - 1] : [])].map((place) => stepNote(place, moves.length));
  if (goal && isGoal) notes.push(goalNote(goal));
  if (wrong && isWrong) notes.push(wrongNote(wrong));
  const note = notes.join(', ');
  // A card can be wrong now, and right later or in another row. Its number then says more than a cross.
  if (isWrong && places.length === 0 && !isGoal) return { kind: 'wait', badge: '×', note };
  return { kind: places[0] === 0 && isPlayable ? 'hint' : 'chain', badge: badges.join('·') || undefined, note };
}

export function coachMarks(position: Position, subject: Subject): Marks {
  const marks = new Map<Cell, Mark>();
  position.cells.forEach((card, cell) => {
    const mark = markOf(card, subject);
    if (mark) marks.set(cell, mark);
  });
  const [next] = subject.moves;
  return next && subject.isPlayable ? marks.set(next.to, { kind: 'hint' }) : marks;
}
