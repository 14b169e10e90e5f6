import './board.css';
import './cards.css';
import './marks.css';
import './motion.css';
import { type KeyboardEvent, type Ref, useImperativeHandle, useMemo, useRef, useState } from 'react';
import {
  CARDS_IN_PLAY,
  type Card,
  type Cell,
  COLUMN_COUNT,
  cellAt,
  GAP,
  gapNeed,
  isInRun,
  legalMoves,
  type Position,
  ROWS,
} from '../../rules/index.ts';
import { type CardState, board as text } from '../../text/board.ts';
import { useSettings } from '../services.ts';
import { cellAfterKey } from './arrowKeys.ts';
import { CardView } from './CardView.tsx';
import { CellView } from './CellView.tsx';
import { cellElement, cellOfElement } from './elements.ts';
import { Felt, type Scene } from './Felt.tsx';
import { inspectionMarks, type Marks, opensDeadGap } from './marks.ts';
import { type GestureHandlers, useGestures } from './useGestures.ts';
import { useTurned } from './useTurned.ts';

export interface BoardHandle {
  focus(cell: Cell): void;
  /** The cell that has the focus, or had it last. */
  readonly focused: Cell;
}

export interface BoardProps {
  readonly position: Position;
  readonly marks?: Marks;
  readonly scene?: Scene;
  /** Without these the board can be read and inspected, but not played. */
  readonly gestures?: GestureHandlers;
  readonly ref?: Ref<BoardHandle>;
}

const COLUMNS = Array.from({ length: COLUMN_COUNT }, (_, column) => column);

function cardStates(position: Position, showMoves: boolean): CardState[] {
  const states = position.cells.map((_, cell): CardState => (isInRun(position, cell) ? 'run' : 'still'));
  for (const move of showMoves ? legalMoves(position) : []) {
    states[position.cells.indexOf(move.card)] = opensDeadGap(position, move) ? 'risky' : 'movable';
  }
  return states;
}

/** The cells of the position before this one. All motion comes from comparing the two. */
function usePreviousCells({ cells }: Position) {
  const [seen, setSeen] = useState({ cells, previous: cells });
  if (seen.cells === cells) return seen.previous;
  setSeen({ cells, previous: seen.cells });
  return seen.cells;
}

/** Shows a position and reports gestures. It knows nothing of games, and serves play, replay and the lesson alike. */
export function Board({ position, marks, scene, gestures, ref }: BoardProps) {
  const settings = useSettings();
  const turned = useTurned();
  const field = useRef<HTMLDivElement>(null);
  const [focused, setFocused] = useState<Cell>(0);
  const { inspected, listeners } = useGestures(field, position, gestures);
  const previous = usePreviousCells(position);
  const isPlayable = gestures !== undefined;
  const states = useMemo(() => cardStates(position, isPlayable), [position, isPlayable]);
  const inspection = inspected === null ? undefined : inspectionMarks(position, inspected, settings);
  const focus = (cell: Cell) => cellElement(field.current, cell)?.focus();
  useImperativeHandle(ref, () => ({ focus, focused }));

  function onKeyDown(event: KeyboardEvent) {
    // A held Enter would run down a whole chain of moves.
    if (event.key === 'Enter' && event.repeat) event.preventDefault();
    const next = event.altKey || event.metaKey ? undefined : cellAfterKey(focused, event.key, turned);
    if (next === undefined) return;
    event.preventDefault();
    focus(next);
  }

  function cellView(cell: Cell) {
    const card = position.cells[cell];
    const mark = marks?.get(cell)?.kind;
    const said = mark === 'choice' ? text.choice : mark === 'hint' ? text.hinted : '';
    const shared = { cell, isTabStop: cell === focused };
    if (card !== GAP) return <CellView key={cell} {...shared} label={text.card(card, cell, states[cell]) + said} />;
    const need = gapNeed(position, cell);
    const wanted = need.kind === 'card' ? need.card : undefined;
    const look = need.kind === 'after-king' && states[cell - 1] === 'run' ? 'row-done' : need.kind;
    const label = text.gap(cell, need, turned) + said;
    return <CellView key={cell} {...shared} label={label} need={look} wanted={wanted} mark={mark} />;
  }

  function cardView(card: Card, withArt: boolean) {
    const cell = position.cells.indexOf(card);
    const from = previous[cell] === card ? undefined : previous.indexOf(card);
    const mark = marks?.get(cell) ?? inspection?.get(cell);
    const look = { turned, withArt, state: states[cell], mark: mark?.kind, badge: mark?.badge };
    return <CardView key={card} card={card} cell={cell} from={from} {...look} />;
  }

  return (
    <Felt turned={turned} rowSuits={position.rowSuits} scene={scene}>
      {(hasFullFaces) => (
        <div className="field" ref={field} {...listeners}>
          <table
            // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: a table is the native base for a grid
            role="grid"
            aria-label={text.name}
            onKeyDown={onKeyDown}
            onFocus={({ target }) => setFocused(cellOfElement(target) ?? focused)}
          >
            <tbody>
              {ROWS.map((row) => (
                <tr key={row} aria-label={text.row(row, position.rowSuits?.[row])}>
                  {COLUMNS.map((column) => cellView(cellAt(row, column)))}
                </tr>
              ))}
            </tbody>
          </table>
          <div className="cards" aria-hidden="true">
            {CARDS_IN_PLAY.map((card) => cardView(card, hasFullFaces))}
          </div>
        </div>
      )}
    </Felt>
  );
}
