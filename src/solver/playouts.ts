import { ANY_ACE, type Board, TWOS } from './board.ts';

const looseTwos = ({ places }: Board) => TWOS.filter((two) => (places[two] & 15) !== 1);

/** Plays any moves until none is left. It never moves a 2 between first columns, so it cannot go round in circles. */
export function playUntilStuck(board: Board): void {
  for (let live = board.liveGaps(); live !== 0; live = board.liveGaps()) {
    const gap = board.gaps[31 - Math.clz32(live)];
    const left = board.cells[gap - 1];
    board.play(left === ANY_ACE ? looseTwos(board)[0] : left + 1, gap);
  }
}

/** Wins by moves that each lengthen a run, if that can be done. Otherwise it leaves the board as it was. */
export function winByExtending(board: Board): boolean {
  const { cells, gaps, depth } = board;
  for (let slot = 0; slot < 4; slot++) {
    const gap = gaps[slot];
    const left = cells[gap - 1];
    if (left === ANY_ACE || !board.leadsOn[left] || (left & 15) !== (gap & 15)) continue;
    if (board.runLength(gap >> 4) !== (gap & 15) - 1) continue;
    board.play(left + 1, gap);
    slot = -1;
  }
  if (board.isWon()) return true;
  // Which 2 starts a row is the only choice that matters.
  const rowStart = gaps.find((gap) => cells[gap - 1] === ANY_ACE);
  if (rowStart !== undefined) {
    for (const two of looseTwos(board)) {
      board.play(two, rowStart);
      if (winByExtending(board)) return true;
      board.undoTo(board.depth - 1);
    }
  }
  board.undoTo(depth);
  return false;
}
