import {
  type FocusEvent,
  type MouseEvent,
  type PointerEvent,
  type RefObject,
  type TouchEvent,
  useEffect,
  useRef,
  useState,
  useSyncExternalStore,
} from 'react';
import { type Card, type Cell, GAP, type Move, type Position } from '../../rules/index.ts';
import { DOUBLE_TAP_PX, doubleTapMs } from '../kit/pressGuards.ts';
import { cellOfElement } from './cells.ts';
import { type Drag, distance, type Grip, type Point, startDrag } from './drag.ts';

export interface GestureHandlers {
  /** A tap, a click or Enter. Returns whether it moved a card or opened a choice. */
  onActivate(cell: Cell): boolean;
  /** `move` is missing when the card was let go away from any gap that takes it. */
  onDrop(card: Card, move: Move | undefined): void;
  /** A press that could have played has lasted so long that it is only a look. */
  onLook(): void;
}

interface Options {
  readonly position: Position;
  readonly moves: readonly Move[];
  /** How long a press that could play must last to be a look. `null` if it never is. */
  readonly holdMs: number | null;
  readonly isSlow: boolean;
  readonly handlers: GestureHandlers | undefined;
}

const DRAG_START_PX = 8;
/** A finger that strays no further than this has rolled or trembled, even if it crossed the card's edge. */
const SHAKE_PX = 28;
/** Where a tap would play nothing, a look costs nothing, and need not wait as long. */
const QUICK_LOOK_MS = 450;
const CLICK_AFTER_RELEASE_MS = 450;

interface Press extends Grip {
  readonly hold?: ReturnType<typeof setTimeout>;
  drag?: Drag;
  isLook?: boolean;
  hasStrayed?: boolean;
}

interface Tap extends Point {
  readonly cell: Cell;
  readonly time: number;
  /** Its own move changes the position once. After a second change, such as an undo, a tap there is a new one. */
  positionsSince: number;
}

const pointOf = ({ clientX, clientY }: MouseEvent): Point => ({ x: clientX, y: clientY });

function endPress(presses: Map<number, Press>, pointerId: number): Press | undefined {
  const press = presses.get(pointerId);
  presses.delete(pointerId);
  clearTimeout(press?.hold);
  press?.drag?.end();
  return press;
}

/** The presses under way. Esc gives them up, and so does leaving the window, as their release would go unheard. */
function usePresses(): Map<number, Press> {
  const presses = useRef(new Map<number, Press>()).current;
  useEffect(() => {
    const stop = new AbortController();
    function giveUp() {
      for (const pointerId of presses.keys()) endPress(presses, pointerId);
    }
    addEventListener('keydown', ({ key }) => key === 'Escape' && giveUp(), { signal: stop.signal });
    addEventListener('blur', giveUp, { signal: stop.signal });
    return () => {
      stop.abort();
      giveUp();
    };
  }, [presses]);
  return presses;
}

/** The cell that the player is looking at. It goes with the position that it was picked in. */
function useInspection(position: Position) {
  const [picked, setPicked] = useState<{ cell: Cell; position: Position } | null>(null);
  if (picked && picked.position !== position) setPicked(null);
  const inspect = (cell: Cell | undefined) =>
    setPicked((before) => (cell === undefined ? null : before?.cell === cell ? before : { cell, position }));
  return [picked?.position === position ? picked.cell : undefined, inspect] as const;
}

function watchZoom(onChange: () => void) {
  visualViewport?.addEventListener('resize', onChange);
  return () => visualViewport?.removeEventListener('resize', onChange);
}

/** A pinch back out may stop just short of 1. */
const isPinchedIn = () => (visualViewport?.scale ?? 1) > 1.02;

/** One set of pointer events for mouse, pen and finger: tap, drag, and inspect by hover, focus or a hold. */
export function useGestures(field: RefObject<HTMLElement | null>, options: Options) {
  const { position, moves, holdMs, isSlow, handlers } = options;
  const [inspected, inspect] = useInspection(position);
  const presses = usePresses();
  const isZoomed = useSyncExternalStore(watchZoom, isPinchedIn);
  const lastTap = useRef<Tap | undefined>(undefined);
  const releasedAt = useRef(Number.NEGATIVE_INFINITY);

  useEffect(() => {
    if (position && lastTap.current) lastTap.current.positionsSince++;
  }, [position]);

  function isSecondOfDoubleTap(cell: Cell, event: PointerEvent): boolean {
    const first = lastTap.current;
    if (!first || first.positionsSince > 1 || event.timeStamp - first.time > doubleTapMs(isSlow)) return false;
    return first.cell === cell || distance(first, pointOf(event)) < DOUBLE_TAP_PX;
  }

  function release({ pointerId, timeStamp }: PointerEvent): Press | undefined {
    releasedAt.current = timeStamp;
    return endPress(presses, pointerId);
  }

  const listeners = {
    onPointerDown(event: PointerEvent) {
      const { pointerId, pointerType } = event;
      endPress(presses, pointerId);
      const cell = cellOfElement(event.target);
      if (cell === undefined || event.button !== 0) return;
      // Nothing else may take it for a tap either.
      if (isSecondOfDoubleTap(cell, event)) return event.stopPropagation();
      const card = position.cells[cell];
      const couldPlay = moves.some((move) => move.card === card || move.to === cell);
      function look() {
        press.isLook = couldPlay;
        inspect(cell);
        if (couldPlay) handlers?.onLook();
      }
      const wait = pointerType === 'mouse' ? null : couldPlay ? holdMs : QUICK_LOOK_MS;
      const press: Press = {
        cell,
        card,
        origin: pointOf(event),
        moves,
        hold: wait === null ? undefined : setTimeout(look, wait),
      };
      presses.set(pointerId, press);
      if (pointerType !== 'mouse') inspect(undefined);
      // A finger is captured without asking.
      if (event.isTrusted && pointerType !== 'touch')
        (event.target as Element).closest('button')?.setPointerCapture(pointerId);
    },

    onPointerMove(event: PointerEvent) {
      // The button came up where the page could not hear it.
      if (event.pointerType === 'mouse' && event.buttons === 0) endPress(presses, event.pointerId);
      const press = presses.get(event.pointerId);
      if (!press) return event.pointerType === 'touch' || inspect(cellOfElement(event.target));
      const away = distance(press.origin, pointOf(event));
      if (away > SHAKE_PX) {
        press.hasStrayed = true;
        clearTimeout(press.hold);
      }
      const isPanning = isZoomed && event.pointerType !== 'mouse';
      const canDrag = handlers && !isPanning && press.card !== GAP && field.current;
      if (!press.drag && canDrag && away > (press.isLook ? SHAKE_PX : DRAG_START_PX)) {
        press.drag = startDrag(canDrag, press, event.pointerType === 'touch');
        inspect(undefined);
      }
      press.drag?.moveTo(pointOf(event));
    },

    onPointerUp(event: PointerEvent) {
      const press = release(event);
      // Another tab or the coach may have changed what was under the finger.
      if (!press || position.cells[press.cell] !== press.card) return;
      const point = pointOf(event);
      if (press.hasStrayed && press.drag?.hasLeft) return handlers?.onDrop(press.card, press.drag.moveAt(point));
      const hasSlidOff = !press.drag && distance(press.origin, point) > SHAKE_PX;
      if (press.isLook || hasSlidOff) return;
      const didAct = handlers?.onActivate(press.cell);
      lastTap.current = didAct ? { ...point, cell: press.cell, time: event.timeStamp, positionsSince: 0 } : undefined;
      // A card that cannot move shows where its neighbours are, which is what the player needs next.
      inspect(didAct ? undefined : press.cell);
    },

    onPointerCancel: release,
    onLostPointerCapture: ({ pointerId }: PointerEvent) => endPress(presses, pointerId),

    /** The pointer events have dealt with the tap. The mouse events that would follow it only delay the next frame. */
    onTouchEnd: (event: TouchEvent) => event.cancelable && event.preventDefault(),

    onPointerLeave: (event: PointerEvent) => event.pointerType === 'touch' || inspect(undefined),

    /** For keys and assistive technology, which click without a pointer. */
    onClick(event: MouseEvent) {
      const cell = cellOfElement(event.target);
      const followsPointer = event.detail > 0 && event.timeStamp - releasedAt.current < CLICK_AFTER_RELEASE_MS;
      if (cell !== undefined && !followsPointer) handlers?.onActivate(cell);
    },

    onFocus({ target }: FocusEvent) {
      if (target.matches(':focus-visible')) inspect(cellOfElement(target));
    },

    onBlur({ target }: FocusEvent) {
      if (inspected === cellOfElement(target)) inspect(undefined);
    },

    /** A long press would open the system's menu. */
    onContextMenu: (event: MouseEvent) => presses.size > 0 && event.preventDefault(),
  };

  return { inspected, isZoomed, listeners };
}
