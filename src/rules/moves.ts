import { ACE, type Card, cardOf, rankOf, SUITS, suitOf, TWO } from './cards.ts';
import { GAP, gapCells, type Position } from './position.ts';
import { fail, ok, type Result } from './result.ts';
import { type Cell, cellAt, columnOf, ROWS, rowOf, shapeOf } from './shape.ts';

export interface Move {
  readonly card: Card;
  readonly to: Cell;
  /** Only under `fill=both`: it goes `before` the next of its suit where nothing else allows the move. */
  readonly side?: 'after' | 'before';
}

/** One step of a line of play. */
export type Step = Move | 'shuffle';

export const sameStep = (a: Step, b: Step): boolean =>
  a === 'shuffle' || b === 'shuffle' ? a === b : a.card === b.card && a.to === b.to;

/** A move as a player or a log names it, not yet checked. Only a 2 needs the row it goes to. */
export interface MoveRequest {
  readonly card: Card;
  readonly row?: number;
  readonly isBefore?: boolean;
}

export const requestFor = ({ card, to, side }: Move): MoveRequest =>
  side === 'before' ? { card, isBefore: true } : { card, row: rowOf(to) };

export type GapNeed =
  | { readonly kind: 'card'; readonly card: Card }
  | { readonly kind: 'any-two' }
  | { readonly kind: 'after-top'; readonly card: Card }
  | { readonly kind: 'after-gap' };

/** What a gap takes by the cell on its left. */
export function gapNeed({ cells, rowSuits, rules }: Position, gap: Cell): GapNeed {
  if (columnOf(gap) === 0) {
    return rowSuits ? { kind: 'card', card: cardOf(rowSuits[rowOf(gap)], TWO) } : { kind: 'any-two' };
  }
  const left = cells[gap - 1];
  if (left === GAP) return { kind: 'after-gap' };
  return rankOf(left) === shapeOf(rules).top ? { kind: 'after-top', card: left } : { kind: 'card', card: left + 1 };
}

function isLocked({ cells, rowSuits, rules }: Position, two: Card): boolean {
  const cell = cells.indexOf(two);
  if (columnOf(cell) !== 0) return false;
  return rowSuits ? rowSuits[rowOf(cell)] === suitOf(two) : rules.twos === 'locked';
}

/** The card that a gap takes by the cell on its right, if the rules allow that. */
export function cardBefore(position: Position, gap: Cell): Card | undefined {
  const { cells, rules } = position;
  const right = cells[gap + 1];
  const isInner = rules.fill && columnOf(gap) > 0 && columnOf(gap) < shapeOf(rules).columns - 1;
  if (!isInner || right === GAP || rankOf(right) === TWO) return undefined;
  return rankOf(right - 1) === TWO && isLocked(position, right - 1) ? undefined : right - 1;
}

function movesAfter(position: Position, gap: Cell): Move[] {
  const need = gapNeed(position, gap);
  if (need.kind === 'card') return [{ card: need.card, to: gap }];
  if (need.kind !== 'any-two') return [];
  return SUITS.map((suit) => ({ card: cardOf(suit, TWO), to: gap })).filter(({ card }) => !isLocked(position, card));
}

export function movesInto(position: Position, gap: Cell): Move[] {
  const after = movesAfter(position, gap);
  if (!position.rules.fill) return after;
  const card = cardBefore(position, gap);
  // A spread that adds a field makes garbage that V8 frees only late, and the coach comes here millions of times.
  const moves = after.map(({ card }): Move => ({ card, to: gap, side: 'after' }));
  return card === undefined || card === after[0]?.card ? moves : [...moves, { card, to: gap, side: 'before' }];
}

export const legalMoves = (position: Position): Move[] => gapCells(position).flatMap((gap) => movesInto(position, gap));

/** Plays a move that is known to be legal. */
export function playMove(position: Position, { card, to }: Move): Position {
  const cells = position.cells.slice();
  cells[cells.indexOf(card)] = GAP;
  cells[to] = card;
  return { cells, rowSuits: position.rowSuits, rules: position.rules, shufflesUsed: position.shufflesUsed };
}

/** Whether the gap that a move leaves can take nothing. */
export function opensDeadGap(position: Position, move: Move): boolean {
  const [after, gap] = [playMove(position, move), position.cells.indexOf(move.card)];
  const { kind } = gapNeed(after, gap);
  return (kind === 'after-top' || kind === 'after-gap') && cardBefore(after, gap) === undefined;
}

export type MoveRefusal =
  | {
      readonly code: 'ace' | 'left-out' | 'needs-gap' | 'two-locked' | 'two-needs-gap' | 'two-needs-row';
      readonly card: Card;
    }
  | { readonly code: 'needs-gap-before' | 'needs-either-gap' | 'never-before'; readonly card: Card }
  | { readonly code: 'wrong-row'; readonly card: Card; readonly row: number };

function gapsTaking(position: Position, card: Card): Cell[] {
  const { cells, rowSuits } = position;
  if (rankOf(card) !== TWO) {
    const cell = cells.indexOf(card - 1) + 1;
    return columnOf(cell) !== 0 && cells[cell] === GAP ? [cell] : [];
  }
  const rows = rowSuits ? [rowSuits.indexOf(suitOf(card))] : ROWS;
  return rows.map((row) => cellAt(row, 0)).filter((cell) => cells[cell] === GAP);
}

function gapBefore(position: Position, card: Card): Cell | undefined {
  const gap = position.cells.indexOf(card + 1) - 1;
  return position.cells[gap] === GAP && cardBefore(position, gap) === card ? gap : undefined;
}

/** Finds the one legal move that a request means, or why there is none. */
export function resolveMove(position: Position, { card, row, isBefore }: MoveRequest): Result<Move, MoveRefusal> {
  if (rankOf(card) === ACE) return fail({ code: 'ace', card });
  if (rankOf(card) > shapeOf(position.rules).top) return fail({ code: 'left-out', card });
  const isTwo = rankOf(card) === TWO;
  if (isTwo && isLocked(position, card)) return fail({ code: 'two-locked', card });
  const mayGoBefore = position.rules.fill && rankOf(card) < shapeOf(position.rules).top;
  const [gaps, before] = [gapsTaking(position, card), mayGoBefore ? gapBefore(position, card) : undefined];
  const moveTo = (to: Cell) =>
    ok<Move>(position.rules.fill ? { card, to, side: gaps.includes(to) ? 'after' : 'before' } : { card, to });
  if (isBefore)
    return before === undefined
      ? fail({ code: mayGoBefore ? 'needs-gap-before' : 'never-before', card })
      : moveTo(before);
  if (row === undefined && before !== undefined) {
    if (gaps.length === 0) return moveTo(before);
    if (isTwo) return fail({ code: 'two-needs-row', card });
  }
  if (gaps.length === 0)
    return fail({ code: isTwo ? 'two-needs-gap' : mayGoBefore ? 'needs-either-gap' : 'needs-gap', card });
  if (row === undefined) return gaps.length === 1 ? moveTo(gaps[0]) : fail({ code: 'two-needs-row', card });
  const to = gaps.find((gap) => rowOf(gap) === row);
  return to === undefined ? fail({ code: 'wrong-row', card, row }) : moveTo(to);
}
