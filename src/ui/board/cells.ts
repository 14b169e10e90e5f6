import { type Card, type Cell, cellAt, columnOf, ROWS, rowOf, type Shape } from '../../rules/index.ts';

// Finding a cell: in the page, and from a key.

export const cellElement = (field: HTMLElement | null, cell: Cell) =>
  field?.querySelector<HTMLElement>(`[data-cell="${cell}"]`);

export const cardElement = (field: HTMLElement | null, card: Card) =>
  field?.querySelector<HTMLElement>(`[data-card="${card}"]`);

export function cellOfElement(target: EventTarget | null): Cell | undefined {
  const cell = target instanceof Element ? target.closest<HTMLElement>('[data-cell]')?.dataset.cell : undefined;
  return cell === undefined ? undefined : Number(cell);
}

const ARROWS: Record<string, readonly [across: number, down: number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const within = (value: number, count: number) => Math.max(0, Math.min(count - 1, value));

/** Where a key takes the focus. Arrows go the way they point, however the board is turned. */
export function cellAfterKey(cell: Cell, key: string, turned: boolean, shape: Shape): Cell | undefined {
  if (key === 'Home') return cellAt(rowOf(cell), 0);
  if (key === 'End') return cellAt(rowOf(cell), shape.columns - 1);
  const arrow = ARROWS[key];
  if (!arrow) return undefined;
  const [columns, rows] = turned ? [arrow[1], arrow[0]] : arrow;
  return cellAt(within(rowOf(cell) + rows, ROWS.length), within(columnOf(cell) + columns, shape.columns));
}
