import { type Cell, type Move, movesIn, type Position, type Step } from '../../rules/index.ts';
import { number } from '../../text/format.ts';
import type { Mark } from '../board/marks.ts';
import type { Remark } from '../board/useRemarks.ts';
import { type Arrow, Arrows } from './Arrows.tsx';

// What the coach says, drawn on the board. Cards are marked wherever they stand now.

/** More numbers than this are a thicket. The last move of a way always gets its own. */
const MOST_NUMBERED = 8;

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
  const { way = [], isPlayable = true, wrong } = subject;
  const moves = movesIn(way);
  const goal = subject.goal ?? (way.at(-1) === 'shuffle' ? undefined : moves.at(-1));
  const cellOf = ({ card }: Move): Cell => position.cells.indexOf(card);
  const marks = new Map<Cell, Mark>();
  const arrows: Arrow[] = [];
  if (wrong && wrong !== 'shuffle') {
    marks.set(cellOf(wrong), { kind: 'wait', badge: '×' });
    arrows.push({ kind: 'wrong', from: cellOf(wrong), to: wrong.to });
  }
  if (goal) {
    marks.set(cellOf(goal), { kind: 'chain' });
    arrows.push({ kind: 'wanted', from: cellOf(goal), to: goal.to });
  }
  moves.forEach((move, index) => {
    if (index >= MOST_NUMBERED && move !== goal) return;
    const earlier = marks.get(cellOf(move));
    const isNumbered = earlier?.kind !== 'wait' && earlier?.badge !== undefined;
    const badge = moves.length > 1 ? number(index + 1) : undefined;
    const kind = index === 0 && isPlayable ? 'hint' : 'chain';
    marks.set(cellOf(move), isNumbered ? { ...earlier, badge: `${earlier.badge}·${badge}` } : { kind, badge });
  });
  if (moves.length > 0 && isPlayable) marks.set(moves[0].to, { kind: 'hint' });
  return { marks, overlay: <Arrows arrows={arrows} turned={turned} /> };
}
