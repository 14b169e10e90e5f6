import { cellAt, legalMoves, type Position, playMove, ROWS, runLength, shapeOf } from '../../../rules/index.ts';

/** Every way for the moves to run out. It is for the short boards of a lesson, where there are few. */
function endingsOf(start: Position): Position[] {
  const reached = new Map([[start.cells.join(), start]]);
  for (const position of reached.values()) {
    for (const move of legalMoves(position)) {
      const next = playMove(position, move);
      reached.set(next.cells.join(), next);
    }
  }
  return [...reached.values()].filter((position) => legalMoves(position).length === 0);
}

/** A run that no way can finish, in `row` if that is one: the last card that it can reach, and the card in its way. */
export function stuckRun(position: Position, row: number) {
  const endings = endingsOf(position);
  const stuck = [row, ...ROWS].flatMap((one) => {
    const [end] = [...endings].sort((a, b) => runLength(b, one) - runLength(a, one));
    const length = runLength(end, one);
    if (length === 0 || length === shapeOf(end.rules).fullRun) return [];
    return [{ last: end.cells[cellAt(one, length - 1)], blocker: end.cells[cellAt(one, length)] }];
  });
  return stuck.at(0);
}
