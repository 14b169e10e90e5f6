import { type Card, rankOf } from './cards.ts';
import { GAP, type Position } from './position.ts';
import { columnOf, shapeOf } from './shape.ts';

/** Whether this card is a King with a dead gap after it. */
export function blocksGap({ cells, rules }: Position, card: Card): boolean {
  const behind = cells.indexOf(card) + 1;
  return rankOf(card) === shapeOf(rules).top && columnOf(behind) > 0 && cells[behind] === GAP;
}
