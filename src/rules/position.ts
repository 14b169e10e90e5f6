import { ACE, type Card, cardName, cardOf, parseCard, rankOf, type Suit, suitOf, TWO } from './cards.ts';
import { formatRules, type Rules } from './ruleWords.ts';
import { type Cell, cellAt, columnOf, LONGEST_ROW, ROWS, rowOf, type Shape, shapeOf } from './shape.ts';

export const GAP = -1;
/** Stands past the end of a short row. */
const NO_CELL = -2;

export interface Board {
  /** A card or `GAP` at each of the shape's cells. */
  readonly cells: readonly Card[];
  /** Each row's fixed suit under `suits=aces`. */
  readonly rowSuits: readonly Suit[] | null;
}

/** All that a player can see. It has no deal number, so it tells nothing of a coming shuffle. */
export interface Position extends Board {
  readonly rules: Rules;
  readonly shufflesUsed: number;
}

export function cellsFrom({ cells }: Shape, contentOf: (cell: Cell) => Card): Card[] {
  const contents = Array<Card>(cellAt(ROWS.length, 0)).fill(NO_CELL);
  for (const cell of cells) contents[cell] = contentOf(cell);
  return contents;
}

/** The cards and gaps of a row. */
export const rowCells = ({ cells }: Board, row: number): Card[] =>
  cells.slice(cellAt(row, 0), cellAt(row + 1, 0)).filter((card) => card !== NO_CELL);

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
  while (length < LONGEST_ROW - 1 && cells[start + length] === first + length) length++;
  return length;
}

export const runLengths = (board: Board): number[] => ROWS.map((row) => runLength(board, row));

export const cardsHome = (board: Board): number => runLengths(board).reduce((sum, length) => sum + length);

export const isInRun = (board: Board, cell: Cell): boolean => columnOf(cell) < runLength(board, rowOf(cell));

/** The four rows as text, each led by its Ace under `suits=aces`. */
export function formatBoard(board: Board): string[] {
  return ROWS.map((row) => {
    const cards = rowCells(board, row);
    if (board.rowSuits) cards.unshift(cardOf(board.rowSuits[row], ACE));
    return cards.map((card) => (card === GAP ? '--' : cardName(card))).join(' ');
  });
}

/** Reads exactly what `formatBoard` writes, if that is a whole board under these rules. */
export function parseBoard(texts: readonly string[], rules: Rules): Board | undefined {
  const shape = shapeOf(rules);
  const rows = ROWS.map((row) => (texts[row] ?? '').split(' ').map((name) => parseCard(name) ?? GAP));
  const rowSuits = rules.suits === 'aces' ? rows.map((row) => suitOf(Math.max(0, row.shift() ?? 0))) : null;
  const board = { cells: cellsFrom(shape, (cell) => rows[rowOf(cell)][columnOf(cell)] ?? GAP), rowSuits };
  const isWhole =
    shape.cards.every((card) => board.cells.includes(card)) &&
    gapCells(board).length === ROWS.length &&
    new Set(rowSuits ?? ROWS).size === ROWS.length;
  return isWhole && String(formatBoard(board)) === String(texts) ? board : undefined;
}

/** The rules of a game that would start here, so with `shuffles` counting those left. */
export const rulesLeft = (position: Position): Rules =>
  position.rules.shuffles === 'unlimited' ? position.rules : { ...position.rules, shuffles: shufflesLeft(position) };

/** The line that `gaps solve` reads. */
export const formatPosition = (position: Position): string =>
  [formatRules(rulesLeft(position)), ...formatBoard(position)].join(' | ');
