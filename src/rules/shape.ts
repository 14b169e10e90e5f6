import { ACE, ALL_CARDS, type Card, KING, rankOf } from './cards.ts';
import type { Rules } from './ruleWords.ts';

export const ROWS: readonly number[] = [0, 1, 2, 3];

/**
 * A place in reading order. Every row is numbered as if it were the longest, so a cell or a move means the same on any
 * board. Rows and columns count from 0 in code and from 1 for players.
 */
export type Cell = number;

export const LONGEST_ROW = KING;

export const cellAt = (row: number, column: number): Cell => row * LONGEST_ROW + column;
export const rowOf = (cell: Cell): number => Math.floor(cell / LONGEST_ROW);
export const columnOf = (cell: Cell): number => cell % LONGEST_ROW;

/** The size of a game. Nothing else should know how long a row is, or which card ends it. */
export interface Shape {
  /** The highest rank. */
  readonly top: number;
  readonly columns: number;
  readonly fullRun: number;
  /** Those that stay on the board, so without the Aces. */
  readonly cards: readonly Card[];
  readonly cells: readonly Cell[];
}

const shapeUpTo = (top: number): Shape => ({
  top,
  columns: top,
  fullRun: top - 1,
  cards: ALL_CARDS.filter((card) => rankOf(card) !== ACE && rankOf(card) <= top),
  cells: ROWS.flatMap((row) => Array.from({ length: top }, (_, column) => cellAt(row, column))),
});

const SHAPES = { K: shapeUpTo(KING), 10: shapeUpTo(10), 7: shapeUpTo(7) };

export const shapeOf = ({ top }: Pick<Rules, 'top'>): Shape => SHAPES[top ?? 'K'];
