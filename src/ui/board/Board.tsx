import './board.css';
import './cards.css';
import './marks.css';
import './motion.css';
import { t } from '@lingui/core/macro';
import { type KeyboardEvent, type ReactNode, type Ref, useImperativeHandle, useMemo, useRef, useState } from 'react';
import {
  type Card,
  type Cell,
  columnOf,
  GAP,
  type Move,
  opensDeadGap,
  type Position,
  ROWS,
  rowOf,
  runLengths,
  shapeOf,
} from '../../rules/index.ts';
import { CardView } from './CardView.tsx';
import { CellView, type Link } from './CellView.tsx';
import { cellAfterKey, cellElement, cellOfElement } from './cells.ts';
import { Felt, type Scene } from './Felt.tsx';
import { type CardState, rowLabel, wantsOf } from './labels.ts';
import { inspectionMarks, type Marks } from './marks.ts';
import { type GestureHandlers, useGestures } from './useGestures.ts';
import type { BoardView } from './view.ts';

export interface BoardHandle {
  focus(cell: Cell): void;
  /** The cell that has the focus, or had it last. */
  readonly focused: Cell;
}

interface Props extends BoardView {
  /** How long a press that could play must last to be a look. `null` if it never is. */
  readonly holdMs?: number | null;
  readonly position: Position;
  readonly marks?: Marks;
  readonly overlay?: ReactNode;
  readonly scene?: Scene;
  /** Without these two the board can be read and inspected, but not played. */
  readonly moves?: readonly Move[];
  readonly gestures?: GestureHandlers;
  readonly ref?: Ref<BoardHandle>;
}

const NO_WANTS = { need: undefined, other: undefined };
const NO_MOVES: readonly Move[] = [];

function cardStates(position: Position, moves: readonly Move[]): CardState[] {
  const runs = runLengths(position);
  const states = position.cells.map((_, cell): CardState => (columnOf(cell) < runs[rowOf(cell)] ? 'run' : 'still'));
  for (const move of moves)
    states[position.cells.indexOf(move.card)] = opensDeadGap(position, move) ? 'risky' : 'movable';
  return states;
}

const followsLeader = ({ cells }: Position, cell: Cell) =>
  columnOf(cell) > 0 && cells[cell - 1] !== GAP && cells[cell] === cells[cell - 1] + 1;

/** The cells of the position before this one. All motion comes from comparing the two. */
function usePreviousCells({ cells }: Position) {
  const [seen, setSeen] = useState({ cells, previous: cells });
  if (seen.cells === cells) return seen.previous;
  setSeen({ cells, previous: seen.cells });
  return seen.cells;
}

/** Props in, gestures out. It knows nothing of games or settings, and serves play, replay and the lesson alike. */
export function Board(props: Props) {
  const { position, turned, aids, holdMs = null, marks, overlay, scene, moves = NO_MOVES, gestures, ref } = props;
  const field = useRef<HTMLDivElement>(null);
  const shape = shapeOf(position.rules);
  const [lastFocused, setFocused] = useState<Cell>(0);
  const focused = shape.cells.includes(lastFocused) ? lastFocused : 0;
  const { inspected, isZoomed, listeners } = useGestures(field, {
    position,
    moves,
    holdMs,
    isSlow: aids.slowTaps,
    handlers: gestures,
  });
  const previous = usePreviousCells(position);
  const states = useMemo(() => cardStates(position, moves), [position, moves]);
  const inspection = inspected === undefined ? undefined : inspectionMarks(position, inspected, aids);
  const markAt = (cell: Cell) => marks?.get(cell) ?? inspection?.get(cell);
  const focus = (cell: Cell) => cellElement(field.current, cell)?.focus();
  useImperativeHandle(ref, () => ({ focus, focused }));

  function onKeyDown(event: KeyboardEvent) {
    // A held Enter would run down a whole chain of moves.
    if (event.key === 'Enter' && event.repeat) event.preventDefault();
    const next = event.altKey || event.metaKey ? undefined : cellAfterKey(focused, event.key, turned, shape);
    if (next === undefined) return;
    event.preventDefault();
    focus(next);
  }

  function linkAt(cell: Cell): Link | undefined {
    if (!followsLeader(position, cell)) return undefined;
    if (states[cell] === 'run') return aids.markRuns ? 'run' : undefined;
    return aids.linkSequences ? 'loose' : undefined;
  }

  function cellView(cell: Cell) {
    const card = position.cells[cell];
    const mark = markAt(cell);
    const { need, other } = card === GAP ? wantsOf(position, cell) : NO_WANTS;
    return (
      <CellView
        key={cell}
        cell={cell}
        card={need && 'card' in need ? need.card : card}
        state={need ? undefined : states[cell]}
        need={need?.kind === 'after-top' && states[cell - 1] === 'run' ? 'row-done' : need?.kind}
        other={other}
        mark={mark?.kind}
        note={mark?.note}
        badge={mark?.badge}
        turned={turned}
        link={linkAt(cell)}
        isTabStop={cell === focused}
      />
    );
  }

  function cardView(card: Card, withArt: boolean) {
    const cell = position.cells.indexOf(card);
    return (
      <CardView
        key={card}
        card={card}
        cell={cell}
        from={previous[cell] === card || !previous.includes(card) ? undefined : previous.indexOf(card)}
        turned={turned}
        withArt={withArt}
        state={states[cell]}
        mark={markAt(cell)?.kind}
      />
    );
  }

  return (
    <Felt shape={shape} turned={turned} aids={aids} rowSuits={position.rowSuits} scene={scene}>
      {(hasFullFaces) => (
        <div className="field" ref={field} data-zoomed={isZoomed || undefined} {...listeners}>
          <table
            // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: a table is the native base for a grid
            role="grid"
            aria-label={t`Board`}
            onKeyDown={onKeyDown}
            onFocus={({ target }) => setFocused(cellOfElement(target) ?? focused)}
          >
            <tbody>
              {ROWS.map((row) => (
                <tr key={row} aria-label={rowLabel(row, position.rowSuits?.[row])}>
                  {shape.cells.filter((cell) => rowOf(cell) === row).map(cellView)}
                </tr>
              ))}
            </tbody>
          </table>
          <div className="cards" data-pointing={marks?.size ? '' : undefined} translate="no" aria-hidden="true">
            {shape.cards.map((card) => cardView(card, hasFullFaces))}
          </div>
          {overlay}
        </div>
      )}
    </Felt>
  );
}
