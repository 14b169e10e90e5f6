import { type Move, movesInto, playMove } from './moves.ts';
import { isWon } from './phase.ts';
import { GAP, type Position, runLength } from './position.ts';
import { cellAt, ROWS } from './shape.ts';

/** A move that extends a run and leaves no choice of card. */
export function runExtension(position: Position): Move | undefined {
  return ROWS.map((row) => cellAt(row, runLength(position, row)))
    .filter((cell) => position.cells[cell] === GAP)
    .map((gap) => movesInto(position, gap).filter(({ side }) => side !== 'before'))
    .find((moves) => moves.length === 1)?.[0];
}

/** The moves that win when all that remains is extending runs, with no choice to make. Otherwise `null`. */
export function finishingLine(start: Position): Move[] | null {
  const line: Move[] = [];
  let position = start;
  for (let move = runExtension(position); move; move = runExtension(position)) {
    line.push(move);
    position = playMove(position, move);
  }
  return line.length > 0 && isWon(position) ? line : null;
}
