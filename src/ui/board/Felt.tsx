import { type CSSProperties, type ReactNode, type RefObject, useLayoutEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { ACE, cardOf, LONGEST_ROW, ROWS, type Shape, type Suit } from '../../rules/index.ts';
import { CardIndex } from './CardView.tsx';
import type { BoardView } from './view.ts';

interface Size {
  readonly width: number;
  readonly height: number;
}

/** The lane of Aces, in cells. They never move, so they need less room. */
const ACE_LANE = 0.56;

/** The most that a card's height is stretched, against its width, to use the height of a tablet. */
const TALLEST = 2;

/** Whole device pixels, so that every card is drawn sharp. */
const snapped = (pixels: number) => Math.floor(pixels * devicePixelRatio) / devicePixelRatio;

/** `length` is that of a row, in cells. */
function cellIn(room: Size, turned: boolean, length: number): Size {
  if (turned) {
    const height = snapped(room.height / length);
    return { width: snapped(Math.min(room.width / ROWS.length, Math.max(height * 2.9, 88))), height };
  }
  const tallest = room.height / ROWS.length;
  // A short row has width to spare, and its cards should still look like cards.
  const widest = Math.min(tallest / 0.9, Math.max(tallest * 0.9, room.width / LONGEST_ROW));
  const width = snapped(Math.min(room.width / length, widest));
  return { width, height: snapped(Math.min(tallest, Math.max(width * TALLEST, 64))) };
}

/**
 * The largest cell that lets the board fit its stage, once that is measured. Container units would do the same in CSS,
 * but made Chromium restyle every card on every move.
 */
function useCellSize(stage: RefObject<HTMLElement | null>, turned: boolean, length: number): Size | null {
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
  return room && cellIn(room, turned, length);
}

/** `stuck` frames the cards that a shuffle would keep, and `puzzling` quiets them. The others are animated. */
export type Scene = 'dealing' | 'shuffling' | 'stuck' | 'puzzling';

const DRAWN_AIDS = ['showWanted', 'markMovable', 'warnDeadGaps', 'wholeCards', 'markRuns'] as const;
/** A card this large has room for its pips under the rank. */
const FULL_FACE = { width: 68, height: 100 };
/** A card on its side that is this wide has room for a portrait. */
const WIDE_FACE = 86;

interface Props extends BoardView {
  readonly shape: Shape;
  readonly rowSuits: readonly Suit[] | null;
  readonly scene?: Scene;
  readonly children: (hasFullFaces: boolean) => ReactNode;
}

/** Fits the board, and its Aces if it has them, into the room that the screen leaves. */
export function Felt({ shape, turned, aids, rowSuits, scene, children }: Props) {
  const stage = useRef<HTMLDivElement>(null);
  const cell = useCellSize(stage, turned, shape.columns + (rowSuits ? ACE_LANE : 0));
  const isRoomy = cell !== null && cell.width >= FULL_FACE.width && cell.height >= FULL_FACE.height;
  const hasFullFaces = isRoomy && !turned && aids.deck !== 'large';
  return (
    <div className="felt" data-way={turned ? 'down' : 'across'}>
      <div className="stage" ref={stage}>
        {cell && (
          <div
            className={hasFullFaces ? 'board deck full' : 'board deck'}
            style={
              { '--width': `${cell.width}px`, '--height': `${cell.height}px`, '--lane': ACE_LANE } as CSSProperties
            }
            data-narrow-ranks={shape.top < 10 || undefined}
            data-deck={aids.deck}
            data-wide={(turned && cell.width >= Math.max(WIDE_FACE, cell.height * 1.5)) || undefined}
            data-scene={scene}
            data-aids={DRAWN_AIDS.filter((aid) => aids[aid]).join(' ')}
          >
            {rowSuits && (
              <div className="aces" aria-hidden="true">
                {rowSuits.map((suit) => (
                  <CardIndex key={suit} card={cardOf(suit, ACE)} />
                ))}
              </div>
            )}
            {children(hasFullFaces)}
          </div>
        )}
      </div>
    </div>
  );
}
