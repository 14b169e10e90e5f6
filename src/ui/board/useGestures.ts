import {
  type FocusEvent,
  type MouseEvent,
  type PointerEvent,
  type RefObject,
  startTransition,
  type TouchEvent,
  useEffect,
  useRef,
  useState,
} from 'react';
import { type Card, type Cell, GAP, type Move, type Position } from '../../rules/index.ts';
import { DOUBLE_TAP_MS, DOUBLE_TAP_PX } from '../kit/pressGuards.ts';
import { cellOfElement } from './cells.ts';
import { type Drag, distance, type Grip, type Point, startDrag } from './drag.ts';

export interface GestureHandlers {
  /** A tap, a click or Enter. Returns whether it moved a card or opened a choice. */
  onActivate(cell: Cell): boolean;
  /** `move` is missing when the card was let go away from any gap that takes it. */
  onDrop(card: Card, move: Move | undefined): void;
}

const DRAG_START_PX = 8;
const SLIDE_OFF_PX = 32;
const LONG_PRESS_MS = 450;

interface Press extends Grip {
  readonly longPress?: ReturnType<typeof setTimeout>;
  drag?: Drag;
  isLong?: boolean;
}

interface Tap extends Point {
  readonly cell: Cell;
  readonly time: number;
  /** Its own move changes the position once. After a second change, such as an undo, a tap there is a new one. */
  positionsSince: number;
}

const pointOf = ({ clientX, clientY }: MouseEvent): Point => ({ x: clientX, y: clientY });

/** One set of pointer events for mouse, pen and finger: tap, drag, and inspect by hover, focus or long press. */
export function useGestures(
  field: RefObject<HTMLElement | null>,
  position: Position,
  moves: readonly Move[],
  handlers?: GestureHandlers,
) {
  const [inspected, setInspected] = useState<Cell | null>(null);
  const presses = useRef(new Map<number, Press>()).current;
  const lastTap = useRef<Tap | undefined>(undefined);
  const releasedAt = useRef(Number.NEGATIVE_INFINITY);

  useEffect(() => {
    if (position && lastTap.current) lastTap.current.positionsSince++;
  }, [position]);

  function isSecondOfDoubleTap(cell: Cell, event: PointerEvent): boolean {
    const first = lastTap.current;
    if (!first || first.positionsSince > 1 || event.timeStamp - first.time > DOUBLE_TAP_MS) return false;
    return first.cell === cell || distance(first, pointOf(event)) < DOUBLE_TAP_PX;
  }

  function endPress({ pointerId, timeStamp }: PointerEvent): Press | undefined {
    const press = presses.get(pointerId);
    presses.delete(pointerId);
    releasedAt.current = timeStamp;
    clearTimeout(press?.longPress);
    press?.drag?.end();
    return press;
  }

  const listeners = {
    onPointerDown(event: PointerEvent) {
      const cell = cellOfElement(event.target);
      if (cell === undefined || event.button !== 0 || isSecondOfDoubleTap(cell, event)) return;
      const isMouse = event.pointerType === 'mouse';
      const inspect = () => {
        press.isLong = true;
        setInspected(cell);
      };
      const longPress = isMouse ? undefined : setTimeout(inspect, LONG_PRESS_MS);
      const { pointerId } = event;
      const press: Press = { cell, card: position.cells[cell], origin: pointOf(event), moves, longPress };
      presses.set(pointerId, press);
      if (!isMouse) setInspected(null);
      // A finger is captured without asking.
      if (event.isTrusted && event.pointerType !== 'touch')
        (event.target as Element).closest('button')?.setPointerCapture(pointerId);
    },

    onPointerMove(event: PointerEvent) {
      const press = presses.get(event.pointerId);
      if (!press) return event.pointerType === 'touch' || setInspected(cellOfElement(event.target) ?? null);
      const canDrag = handlers && press.card !== GAP && field.current;
      if (!press.drag && canDrag && distance(press.origin, pointOf(event)) > DRAG_START_PX) {
        clearTimeout(press.longPress);
        press.drag = startDrag(canDrag, press, event.pointerType === 'touch');
        setInspected(null);
      }
      press.drag?.moveTo(pointOf(event));
    },

    onPointerUp(event: PointerEvent) {
      const press = endPress(event);
      // Another tab or the coach may have changed what was under the finger.
      if (!press || position.cells[press.cell] !== press.card) return;
      if (press.drag?.hasLeft) return handlers?.onDrop(press.card, press.drag.moveAt(pointOf(event)));
      const hasSlidOff = !press.drag && distance(press.origin, pointOf(event)) > SLIDE_OFF_PX;
      if (press.isLong || hasSlidOff) return;
      if (!handlers) return setInspected(press.cell);
      const didAct = handlers.onActivate(press.cell);
      lastTap.current = didAct
        ? { ...pointOf(event), cell: press.cell, time: event.timeStamp, positionsSince: 0 }
        : undefined;
      // A card that cannot move shows where its neighbours are, which is what the player needs next.
      startTransition(() => setInspected(didAct ? null : press.cell));
    },

    onPointerCancel: endPress,

    /** The pointer events have dealt with the tap. The mouse events that would follow it only delay the next frame. */
    onTouchEnd: (event: TouchEvent) => event.cancelable && event.preventDefault(),

    onPointerLeave: (event: PointerEvent) => event.pointerType === 'touch' || setInspected(null),

    /** For keys and assistive technology, which click without a pointer. */
    onClick(event: MouseEvent) {
      const cell = cellOfElement(event.target);
      const followsPointer = event.detail > 0 && event.timeStamp - releasedAt.current < LONG_PRESS_MS;
      if (cell !== undefined && !followsPointer) handlers?.onActivate(cell);
    },

    onFocus({ target }: FocusEvent) {
      if (target.matches(':focus-visible')) setInspected(cellOfElement(target) ?? null);
    },

    onBlur({ target }: FocusEvent) {
      setInspected((cell) => (cell === cellOfElement(target) ? null : cell));
    },

    /** A long press would open the system's menu. */
    onContextMenu: (event: MouseEvent) => presses.size > 0 && event.preventDefault(),
  };

  return { inspected, listeners };
}
