import { type Cell, columnOf, rowOf } from '../../rules/index.ts';

function transformAt(row: number, column: number, turned: boolean): string {
  const [x, y] = turned ? [row, column] : [column, row];
  return `translate(${x * 100}%, ${y * 100}%)`;
}

export const placeOf = (cell: Cell, turned: boolean): string => transformAt(rowOf(cell), columnOf(cell), turned);

/** `distance` is in cells. */
export function placeTowards(from: Cell, to: Cell, distance: number, turned: boolean): string {
  const [rows, columns] = [rowOf(to) - rowOf(from), columnOf(to) - columnOf(from)];
  const share = distance / Math.hypot(rows, columns);
  return transformAt(rowOf(from) + rows * share, columnOf(from) + columns * share, turned);
}
