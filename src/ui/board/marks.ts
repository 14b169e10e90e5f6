import {
  type Cell,
  GAP,
  type Move,
  movesInto,
  type Position,
  playMove,
  rankOf,
  shapeOf,
  TWO,
} from '../../rules/index.ts';

export interface Mark {
  readonly kind: 'hint' | 'choice' | 'chosen' | 'last' | 'before' | 'after' | 'chain' | 'wait';
  /** Marks differ by this and by their line, not by colour alone. */
  readonly badge?: string;
  /** What the mark means, for the cell's label. */
  readonly note?: string;
}

export type Marks = ReadonlyMap<Cell, Mark>;

export const marksOf = (kind: Mark['kind'], cells: readonly Cell[]): Marks =>
  new Map(cells.map((cell) => [cell, { kind }]));

/** Where a move starts and where it ends. */
export const cellsOf = (position: Position, move: Move): Cell[] => [position.cells.indexOf(move.card), move.to];

function neighbourMarks({ cells, rules }: Position, cell: Cell): Marks {
  const card = cells[cell];
  const marks = new Map<Cell, Mark>();
  if (rankOf(card) !== TWO) marks.set(cells.indexOf(card - 1), { kind: 'before', badge: '−1' });
  if (rankOf(card) !== shapeOf(rules).top) marks.set(cells.indexOf(card + 1), { kind: 'after', badge: '+1' });
  return marks;
}

/** The card that fits a gap, then the card that fits the gap it leaves, and so on up to a dead gap or a choice. */
function chainMarks(start: Position, firstGap: Cell): Marks {
  const marks = new Map<Cell, Mark>();
  let [position, gap] = [start, firstGap];
  for (let link = 1; ; link++) {
    const moves = movesInto(position, gap).filter(({ card }) => !marks.has(start.cells.indexOf(card)));
    for (const { card } of moves) marks.set(start.cells.indexOf(card), { kind: 'chain', badge: String(link) });
    if (moves.length !== 1) return marks;
    gap = position.cells.indexOf(moves[0].card);
    position = playMove(position, moves[0]);
  }
}

export function inspectionMarks(
  position: Position,
  cell: Cell,
  aids: { markNeighbours: boolean; previewChain: boolean },
) {
  if (position.cells[cell] === GAP) return aids.previewChain ? chainMarks(position, cell) : undefined;
  return aids.markNeighbours ? neighbourMarks(position, cell) : undefined;
}
