import { type Cell, GAP, type Move, movesIn, type Position, type Step, shapeOf } from '../../rules/index.ts';
import { type Arrow, Arrows } from './Arrows.tsx';
import { coachMarks } from './coachMarks.ts';
import type { Remark } from './useRemarks.ts';

// What the coach says, drawn on the board.

interface Subject {
  /** The moves to number. The first is suggested, if it can be played. */
  readonly way?: readonly Step[];
  readonly isPlayable?: boolean;
  /** The move that it is all about, which gets the arrow. By default it is the last of the way. */
  readonly goal?: Move;
  /** The move that should wait. */
  readonly wrong?: Step;
}

export function drawing(position: Position, subject: Subject, turned: boolean): Pick<Remark, 'marks' | 'overlay'> {
  const { way = [], isPlayable = true } = subject;
  const moves = movesIn(way);
  const goal = subject.goal ?? (way.at(-1) === 'shuffle' ? undefined : moves.at(-1));
  const wrong = subject.wrong === 'shuffle' ? undefined : subject.wrong;
  const cellOf = ({ card }: Move): Cell => position.cells.indexOf(card);
  const arrow = (kind: Arrow['kind'], move?: Move): Arrow[] =>
    move ? [{ kind, from: cellOf(move), to: move.to }] : [];
  // Without the moves that clear it, an arrow to a place that is taken looks like a move that is not allowed.
  const aimed = goal && (moves.length > 0 || position.cells[goal.to] === GAP) ? goal : undefined;
  return {
    marks: coachMarks(position, { moves, isPlayable, goal, wrong }),
    overlay: (
      <Arrows
        arrows={[...arrow('wrong', wrong), ...arrow('wanted', aimed)]}
        turned={turned}
        columns={shapeOf(position.rules).columns}
      />
    ),
  };
}
