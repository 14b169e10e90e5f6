import { t } from '@lingui/core/macro';
import { type Cell, columnOf, type Move, rankOf, rowOf, type Step, TWO } from '../rules/index.ts';
import { cardInSigns } from './cards.ts';

// Steps and places speak of the board as it is drawn: a turned board's rows are columns.

/** Rows and columns as players count them: the game's own, or as a turned board shows them. */
export function placeOf(cell: Cell, turned = false): { row: number; column: number } {
  const [row, column] = [rowOf(cell) + 1, columnOf(cell) + 1];
  return turned ? { row: column, column: row } : { row, column };
}

function beforeText(move: Move, turned: boolean): string {
  const [card, next] = [cardInSigns(move.card), cardInSigns(move.card + 1)];
  return turned ? t`${card} above ${next}` : t`${card} before ${next}`;
}

export function moveToRowText(move: Move, turned: boolean): string {
  if (move.side === 'before') return beforeText(move, turned);
  const [card, { row, column }] = [cardInSigns(move.card), placeOf(move.to, turned)];
  return turned ? t`${card} to column ${column}` : t`${card} to row ${row}`;
}

/** A step in a list or a sentence. Only a 2 needs its row, and a card that goes before another says so. */
export function stepName(step: Step, turned: boolean): string {
  if (step === 'shuffle') return t({ message: 'Shuffle', context: 'a step in a list of moves' });
  return rankOf(step.card) === TWO || step.side === 'before' ? moveToRowText(step, turned) : cardInSigns(step.card);
}
