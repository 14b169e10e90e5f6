import './puzzles.css';
import { type CSSProperties, type FocusEvent, type ReactNode, useState } from 'react';
import { columnOf, type Position, runLengths, shapeOf } from '../../rules/index.ts';
import { cellOfElement } from '../../ui/board/cells.ts';
import { FoldedColumns } from '../../ui/board/Felt.tsx';
import { useMedia } from '../../ui/kit/useMedia.ts';

const FEWEST_COLUMNS = 6;
/** This much of the last folded card shows, so that the runs are seen to go on. */
const EDGE = 0.15;

/** Every run keeps its last card in sight. A free 2 can still move, and Aces belong beside the first column. */
function foldable(start: Position): number {
  if (start.rules.twos === 'free' || start.rowSuits) return 0;
  const columns = Math.min(Math.min(...runLengths(start)) - 1, shapeOf(start.rules).columns - FEWEST_COLUMNS);
  return Math.max(0, columns - EDGE);
}

/** On a small screen it hides the columns that are in place in every run. They stay in the page, with their labels. */
export function FoldedTable({ start, children }: { start: Position; children: ReactNode }) {
  const isSmall = useMedia('(max-width: 999px)');
  const [isOpened, setOpened] = useState(false);
  const folded = isSmall && !isOpened ? foldable(start) : 0;

  /** The keys can reach a hidden card, and the focus must be seen. */
  function onFocus({ target }: FocusEvent) {
    const cell = cellOfElement(target);
    if (cell !== undefined && columnOf(cell) < folded && target.matches(':focus-visible')) setOpened(true);
  }

  return (
    <main
      className="table"
      data-folded={folded > 0 || undefined}
      style={{ '--folded': folded } as CSSProperties}
      onFocus={onFocus}
    >
      <FoldedColumns value={folded}>{children}</FoldedColumns>
    </main>
  );
}
