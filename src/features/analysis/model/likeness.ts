import { columnOf, GAP, isInRun, type Position, shapeOf } from '../../../rules/index.ts';

/** Fewer loose cards than these could stand alike by chance. */
const FEWEST_ALIKE = 10;
const SHARE_ALIKE = 0.75;

/** Whether two boards differ by no more than a few moves, or by the order of their rows. */
export function looksLike(position: Position, other: Position): boolean {
  const { cells, rules } = position;
  // Runs look the same in every game, so only the other cards tell.
  const loose = shapeOf(rules).cells.filter((cell) => cells[cell] !== GAP && !isInRun(position, cell));
  const alike = loose.filter((cell) => columnOf(other.cells.indexOf(cells[cell])) === columnOf(cell));
  return alike.length >= Math.max(FEWEST_ALIKE, loose.length * SHARE_ALIKE);
}
