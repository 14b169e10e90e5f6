import type { Card, Cell, Move } from '../../rules/index.ts';
import { cardElement, cellElement } from './cells.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** A finger hides what it holds, so the card rides this far above it. */
const FINGER_LIFT = 44;
/** How far into the cells around a gap a drop still counts. The middle of another card is not for that gap. */
const SNAP_REACH = 0.35;

/** What a pointer has taken hold of, and the moves that were legal then. */
export interface Grip {
  readonly cell: Cell;
  readonly card: Card;
  readonly origin: Point;
  readonly moves: readonly Move[];
}

export interface Drag {
  /** Whether the pointer has ever left the card's own cell. Until then, letting go is a shaky tap. */
  readonly hasLeft: boolean;
  moveTo(pointer: Point): void;
  /** The move that letting go here means, if any. */
  moveAt(pointer: Point): Move | undefined;
  /** Lets the card glide to wherever its cell is by then. */
  end(): void;
}

const distanceToBox = ({ x, y }: Point, box: DOMRect) =>
  Math.hypot(Math.max(box.left - x, 0, x - box.right), Math.max(box.top - y, 0, y - box.bottom));

const isNear = ({ x, y }: Point, box: DOMRect) =>
  Math.max(box.left - x, x - box.right) <= SNAP_REACH * box.width &&
  Math.max(box.top - y, y - box.bottom) <= SNAP_REACH * box.height;

/** Moves the card's element directly, so that a drag renders nothing. */
export function startDrag(field: HTMLElement, { card, cell, origin, moves }: Grip, isFinger: boolean): Drag {
  const element = cardElement(field, card) as HTMLElement;
  const measure = (place: Cell) => {
    const button = cellElement(field, place) as HTMLElement;
    return { button, box: button.getBoundingClientRect() };
  };
  const home = measure(cell).box;
  const targets = moves.flatMap((move) => (move.card === card ? [{ move, ...measure(move.to) }] : []));
  const lift = isFinger ? FINGER_LIFT : 0;

  function targetAt(pointer: Point) {
    if (distanceToBox(pointer, home) === 0) return undefined;
    const lifted = { x: pointer.x, y: pointer.y - lift };
    // The player may aim with the finger or with the card.
    const away = ({ box }: { box: DOMRect }) => Math.min(distanceToBox(pointer, box), distanceToBox(lifted, box) + 1);
    return targets
      .filter(({ box }) => isNear(pointer, box) || isNear(lifted, box))
      .sort((a, b) => away(a) - away(b))[0];
  }

  // The transform that puts the card in its cell is React's, which may set another in mid-drag.
  let inCell = '';
  let shifted: string | undefined;
  function shift(offset: string) {
    if (element.style.transform !== shifted) inCell = element.style.transform;
    element.style.transform = `${inCell} ${offset}`;
    shifted = element.style.transform;
  }

  element.dataset.dragged = '';
  field.dataset.dragging = '';
  const drag = {
    hasLeft: false,
    moveTo(pointer: Point) {
      drag.hasLeft ||= distanceToBox(pointer, home) > 0;
      shift(`translate(${pointer.x - origin.x}px, ${pointer.y - origin.y - lift}px)`);
      const aimedAt = targetAt(pointer);
      for (const target of targets) target.button.dataset.drop = target === aimedAt ? 'aimed' : 'open';
    },
    moveAt: (pointer: Point) => targetAt(pointer)?.move,
    end() {
      delete element.dataset.dragged;
      delete field.dataset.dragging;
      shift('');
      for (const { button } of targets) delete button.dataset.drop;
    },
  };
  return drag;
}
