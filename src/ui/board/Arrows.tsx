import './drawing.css';
import { useId } from 'react';
import { type Cell, columnOf, ROWS, rowOf } from '../../rules/index.ts';

export interface Arrow {
  readonly kind: 'wanted' | 'wrong';
  readonly from: Cell;
  readonly to: Cell;
}

/** In cells. An arrow runs from edge to edge, and within a row along its side, so that the cards stay readable. */
const CLEARANCE = 0.36;
const SIDESTEP = 0.46;

function endsOf({ from, to }: Arrow, turned: boolean, columns: number) {
  const [along, across] = [columnOf(to) - columnOf(from), rowOf(to) - rowOf(from)];
  const share = CLEARANCE / Math.max(Math.abs(along), Math.abs(across));
  const [start, end] = [share, 1 - share].map((part) => {
    const column = `${((columnOf(from) + 0.5 + along * part) / columns) * 100}%`;
    const row = `${((rowOf(from) + 0.5 + across * part + (across === 0 ? SIDESTEP : 0)) / ROWS.length) * 100}%`;
    return turned ? [row, column] : [column, row];
  });
  return { x1: start[0], y1: start[1], x2: end[0], y2: end[1] };
}

/** Lies over a board. The sentence beside it says the same, so a screen reader skips it. */
export function Arrows({ arrows, turned, columns }: { arrows: readonly Arrow[]; turned: boolean; columns: number }) {
  const id = useId();
  return (
    <svg className="arrows" aria-hidden="true">
      {arrows
        .filter(({ from, to }) => from !== to)
        .map((arrow) => (
          <g key={arrow.kind} data-kind={arrow.kind}>
            <marker id={id + arrow.kind} viewBox="-9 -6 12 12" markerWidth="5" markerHeight="5" orient="auto">
              <path d="M2 0l-10 5v-10z" />
            </marker>
            <line className="edge" {...endsOf(arrow, turned, columns)} />
            <line {...endsOf(arrow, turned, columns)} markerEnd={`url(#${id}${arrow.kind})`} />
          </g>
        ))}
    </svg>
  );
}
