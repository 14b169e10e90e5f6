import { type Board, cardMoved, cellFilled, cellLeft } from './board.ts';

/** The cell of column 1 that each of some 2s must be in. */
type Seats = ReadonlyMap<number, number>;

const isInFirstColumn = (cell: number) => (cell & 15) === 1;
const followsTwo = (move: number) => (cardMoved(move) & 15) === 3 && (cellFilled(move) & 15) === 2;
const gapsOfFirstColumn = ({ gaps }: Board) => gaps.filter(isInFirstColumn);

/** Only while column 1 has a gap, unless the 2 is there already. */
function seat(board: Board, two: number, cell: number): void {
  if (board.places[two] === cell) return;
  if (board.gapBits[cell] === 0) board.play(board.cells[cell], gapsOfFirstColumn(board)[0]);
  board.play(two, cell);
}

/** Where each 2 is first needed by these moves, or else at their end. */
function seatsFor(moves: Int32Array, atEnd: Seats): Seats {
  const seats = new Map(atEnd);
  for (const move of moves.filter(followsTwo).reverse()) seats.set(cardMoved(move) - 1, cellFilled(move) - 1);
  return seats;
}

function enter(board: Board, two: number, later: Int32Array, atEnd: Seats): void {
  const gaps = gapsOfFirstColumn(board);
  const wanted = seatsFor(later, atEnd).get(two);
  if (gaps.length > 1) {
    board.play(two, gaps.find((gap) => gap === wanted) ?? gaps[0]);
    return;
  }
  // This fills column 1, so the 2s must first take the order that is needed until it opens again.
  const opens = later.findIndex((move) => isInFirstColumn(cellLeft(move)));
  const seats = opens < 0 ? seatsFor(later, atEnd) : seatsFor(later.subarray(0, opens + 1), new Map());
  for (const [other, cell] of seats) if (other !== two) seat(board, other, cell);
  seat(board, two, seats.get(two) ?? gapsOfFirstColumn(board)[0]);
}

/** Turns a line of a pooled board into real moves, by moving each 2 to its row when that is needed. */
export function withTwosPlaced(board: Board, line: Int32Array, atEnd: Seats): Int32Array {
  board.undoTo(0);
  line.forEach((move, index) => {
    const [card, to] = [cardMoved(move), cellFilled(move)];
    if (followsTwo(move)) seat(board, card - 1, to - 1);
    if (isInFirstColumn(to)) enter(board, card, line.subarray(index + 1), atEnd);
    else board.play(card, to);
  });
  for (const [two, cell] of atEnd) seat(board, two, cell);
  return board.line();
}
