import {
  type CSSProperties,
  createContext,
  type ReactNode,
  type RefObject,
  use,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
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

/** The width of an upright card that has room to spare, against its height. */
const UPRIGHT = 0.82;

/** Whole device pixels, so that every card is drawn sharp, and whole CSS pixels too where the screen allows both. */
function snapped(pixels: number): number {
  const steps = Number.isInteger(devicePixelRatio) ? 1 : devicePixelRatio;
  return Math.floor(pixels * steps) / steps;
}

/** `length` is that of a row, in cells. Large print takes all the width that it can get. */
function cellIn(room: Size, { turned, aids }: BoardView, length: number): Size {
  if (turned) {
    const height = snapped(room.height / length);
    // A short row leaves its cards the height to stand upright.
    const widest =
      height > 86 && length < LONGEST_ROW && aids.deck !== 'large' ? height * UPRIGHT : Math.max(height * 2.9, 88);
    return { width: snapped(Math.min(room.width / ROWS.length, widest)), height };
  }
  const tallest = room.height / ROWS.length;
  // A short row has width to spare, and its cards should still look like cards.
  const widest = Math.min(tallest / 0.9, Math.max(tallest * UPRIGHT, room.width / LONGEST_ROW));
  const width = snapped(Math.min(room.width / length, widest));
  return { width, height: snapped(Math.min(tallest, Math.max(width * TALLEST, 64))) };
}

/**
 * The largest cell that lets the board fit its stage, once that is measured. Container units would do the same in CSS,
 * but made Chromium restyle every card on every move.
 */
function useCellSize(stage: RefObject<HTMLElement | null>, view: BoardView, length: number): Size | null {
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
  return room && cellIn(room, view, length);
}

/** `stuck` dims the cards that a shuffle would take, and `puzzling` quiets the runs. The others are animated. */
export type Scene = 'dealing' | 'shuffling' | 'stuck' | 'puzzling';

const DRAWN_AIDS = ['showWanted', 'markMovable', 'warnDeadGaps', 'wholeCards', 'markRuns'] as const;

/** Where a card of this size has its index, if it has room for pips or a figure as well. */
function indexPlace({ width, height }: Size) {
  if (width < 50 || height < 28) return undefined;
  return width > height * 1.45 ? 'side' : width > height * 0.88 ? 'corner' : 'top';
}

interface Props extends BoardView {
  readonly shape: Shape;
  readonly rowSuits: readonly Suit[] | null;
  readonly scene?: Scene;
  readonly children: (hasFullFaces: boolean) => ReactNode;
}

/** How many of the first columns a screen hides with its own styles. They need no room. */
export const FoldedColumns = createContext(0);

/** Fits the board, and its Aces if it has them, into the room that the screen leaves. */
export function Felt({ shape, turned, aids, rowSuits, scene, children }: Props) {
  const stage = useRef<HTMLDivElement>(null);
  const cell = useCellSize(stage, { turned, aids }, shape.columns - use(FoldedColumns) + (rowSuits ? ACE_LANE : 0));
  const index = cell && aids.deck !== 'large' ? indexPlace(cell) : undefined;
  return (
    <div className="felt" data-way={turned ? 'down' : 'across'} data-short={shape.top < 10 || undefined}>
      <div className="stage" ref={stage}>
        {cell && (
          <div
            className="board deck"
            style={
              { '--width': `${cell.width}px`, '--height': `${cell.height}px`, '--lane': ACE_LANE } as CSSProperties
            }
            data-deck={aids.deck}
            data-index={index}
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
            {children(index !== undefined)}
          </div>
        )}
      </div>
    </div>
  );
}
