import { type RefObject, useLayoutEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { COLUMN_COUNT, ROWS } from '../../rules/index.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The lane of Aces, in cells. They never move, so they need less room. */
export const ACE_LANE = 0.56;

/** Whole device pixels, so that every card is drawn sharp. */
const snapped = (pixels: number) => Math.floor(pixels * devicePixelRatio) / devicePixelRatio;

function cellIn(room: Size, turned: boolean, hasAces: boolean): Size {
  const length = COLUMN_COUNT + (hasAces ? ACE_LANE : 0);
  if (turned) {
    const height = snapped(room.height / length);
    return { width: snapped(Math.min(room.width / ROWS.length, Math.max(height * 2.9, 88))), height };
  }
  const width = snapped(Math.min(room.width / length, room.height / ROWS.length / 0.9));
  return { width, height: snapped(Math.min(room.height / ROWS.length, Math.max(width * 1.48, 64))) };
}

/**
 * The largest cell that lets the board fit its stage, once that is measured. Container units would do the same in CSS,
 * but made Chromium restyle every card on every move.
 */
export function useCellSize(stage: RefObject<HTMLElement | null>, turned: boolean, hasAces: boolean): Size | null {
  const [room, setRoom] = useState<Size | null>(null);
  useLayoutEffect(() => {
    const element = stage.current as HTMLElement;
    function measure() {
      const { clientWidth: width, clientHeight: height } = element;
      setRoom((known) => (known?.width === width && known.height === height ? known : { width, height }));
    }
    measure();
    const observer = new ResizeObserver(() => flushSync(measure));
    observer.observe(element);
    return () => observer.disconnect();
  }, [stage]);
  return room && cellIn(room, turned, hasAces);
}
