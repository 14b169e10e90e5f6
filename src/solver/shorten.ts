import { ANY_ACE, type Board, cardMoved, cellFilled, EMPTY } from './board.ts';
import { keyOfBoard } from './endings.ts';
import { winByExtending } from './playouts.ts';

/** Plays a move's card if it can move now, wherever that takes it. A 2 keeps its row. */
function playIfLegal(board: Board, move: number): void {
  const { cells, places } = board;
  const card = cardMoved(move);
  const isTwo = (card & 15) === 2;
  const to = isTwo ? cellFilled(move) : places[card - 1] + 1;
  if (cells[to] === EMPTY && (cells[to - 1] !== ANY_ACE || board.twoCanMove(card))) board.play(card, to);
}

function replay(board: Board, line: Int32Array): void {
  board.undoTo(0);
  for (const move of line) board.play(cardMoved(move), cellFilled(move));
}

/** Leaves out each move, with the later ones that need it, if the round still ends with the same runs. */
function withoutIdleMoves(board: Board, line: Int32Array, mayStopAnywhere: boolean): Int32Array {
  replay(board, line);
  const goal = keyOfBoard(board);
  let shortest = line;
  for (let skipped = line.length - 1; skipped >= 0; skipped--) {
    board.undoTo(skipped);
    for (let i = skipped + 1; i < shortest.length; i++) playIfLegal(board, shortest[i]);
    if ((mayStopAnywhere || board.liveGaps() === 0) && keyOfBoard(board) === goal) shortest = board.line();
  }
  return shortest;
}

/** Only free 2s can bring a position back. */
function withoutLoops(board: Board, line: Int32Array): Int32Array {
  const text = () => board.cells.join();
  board.undoTo(0);
  const passed = [text()];
  for (const move of line) {
    board.play(cardMoved(move), cellFilled(move));
    const position = text();
    const earlier = passed.indexOf(position);
    if (earlier >= 0) board.undoTo(earlier);
    passed.length = board.depth;
    passed.push(position);
  }
  return board.line();
}

function withPlainFinish(board: Board, line: Int32Array): Int32Array {
  board.undoTo(0);
  for (const move of line) {
    if (winByExtending(board)) break;
    board.play(cardMoved(move), cellFilled(move));
  }
  return board.line();
}

/** Cuts a line down for a person to play, and leaves the board at its end. */
export function shorten(board: Board, line: Int32Array, mayStopAnywhere: boolean): Int32Array {
  replay(board, line);
  const wins = board.isWon();
  let shortest = line;
  for (let before = Number.POSITIVE_INFINITY; shortest.length < before; ) {
    before = shortest.length;
    shortest = withoutIdleMoves(board, shortest, mayStopAnywhere);
    if (board.twosAreFree) shortest = withoutLoops(board, shortest);
    if (wins) shortest = withPlainFinish(board, shortest);
  }
  replay(board, shortest);
  return shortest;
}
