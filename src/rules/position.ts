import { ACE, type Card, cardName, cardOf, rankOf, type Suit, suitOf, TWO } from './cards.ts';
import { formatRules, type Rules } from './ruleWords.ts';

export const ROWS: readonly number[] = [0, 1, 2, 3];
export const COLUMN_COUNT = 13;
export const FULL_RUN = 12;
export const GAP = -1;

/** 0 to 51 in reading order. Rows and columns count from 0 in code and from 1 for players. */
export type Cell = number;

export const cellAt = (row: number, column: number): Cell => row * COLUMN_COUNT + column;
export const rowOf = (cell: Cell): number => Math.floor(cell / COLUMN_COUNT);
export const columnOf = (cell: Cell): number => cell % COLUMN_COUNT;

export interface Board {
  /** A card or `GAP` for each cell. */
  readonly cells: readonly Card[];
  /** Each row's fixed suit under `suits=aces`. */
  readonly rowSuits: readonly Suit[] | null;
}

/** All that a player can see. It has no deal number, so it tells nothing of a coming shuffle. */
export interface Position extends Board {
  readonly rules: Rules;
  readonly shufflesUsed: number;
}

export const shufflesLeft = ({ rules, shufflesUsed }: Position): number =>
  rules.shuffles === 'unlimited' ? Number.POSITIVE_INFINITY : rules.shuffles - shufflesUsed;

export function gapCells({ cells }: Board): Cell[] {
  const gaps: Cell[] = [];
  for (let cell = cells.indexOf(GAP); cell >= 0; cell = cells.indexOf(GAP, cell + 1)) gaps.push(cell);
  return gaps;
}

export function runLength({ cells, rowSuits }: Board, row: number): number {
  const start = cellAt(row, 0);
  const first = cells[start];
  if (first === GAP || rankOf(first) !== TWO || (rowSuits && rowSuits[row] !== suitOf(first))) return 0;
  let length = 1;
  while (length < FULL_RUN && cells[start + length] === first + length) length++;
  return length;
}

export const runLengths = (board: Board): number[] => ROWS.map((row) => runLength(board, row));

export const cardsHome = (board: Board): number => runLengths(board).reduce((sum, length) => sum + length);

export const isInRun = (board: Board, cell: Cell): boolean => columnOf(cell) < runLength(board, rowOf(cell));

/** The four rows as text, each led by its Ace under `suits=aces`. */
export function formatBoard({ cells, rowSuits }: Board): string[] {
  return ROWS.map((row) => {
    const cards = cells.slice(cellAt(row, 0), cellAt(row + 1, 0));
    if (rowSuits) cards.unshift(cardOf(rowSuits[row], ACE));
    return cards.map((card) => (card === GAP ? '--' : cardName(card))).join(' ');
  });
}

/** The line that `gaps solve` reads. Its `shuffles` counts those left. */
export function formatPosition(position: Position): string {
  const shuffles = position.rules.shuffles === 'unlimited' ? 'unlimited' : shufflesLeft(position);
  return [formatRules({ ...position.rules, shuffles }), ...formatBoard(position)].join(' | ');
}
