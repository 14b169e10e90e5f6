import type { Card, Cell } from '../../rules/index.ts';

export const cellElement = (field: HTMLElement | null, cell: Cell) =>
  field?.querySelector<HTMLElement>(`[data-cell="${cell}"]`);

export const cardElement = (field: HTMLElement | null, card: Card) =>
  field?.querySelector<HTMLElement>(`[data-card="${card}"]`);

export function cellOfElement(target: EventTarget | null): Cell | undefined {
  const cell = target instanceof Element ? target.closest<HTMLElement>('[data-cell]')?.dataset.cell : undefined;
  return cell === undefined ? undefined : Number(cell);
}
