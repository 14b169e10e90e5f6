import { memo } from 'react';
import type { Card, Cell, GapNeed } from '../../rules/index.ts';
import { board as text } from '../../text/board.ts';
import { Icon } from '../common/Icon.tsx';
import { blocked, star, waiting } from '../common/icons.ts';
import { CardIndex } from './CardView.tsx';
import type { Mark } from './marks.ts';

interface Props {
  readonly cell: Cell;
  readonly label: string;
  readonly isTabStop: boolean;
  /** The rest is for a gap. */
  readonly need?: GapNeed['kind'] | 'row-done';
  readonly wanted?: Card;
  readonly mark?: Mark['kind'];
}

function Want({ need, wanted }: Pick<Props, 'need' | 'wanted'>) {
  if (wanted !== undefined) return <CardIndex card={wanted} />;
  if (need !== 'any-two') return <Icon svg={need === 'row-done' ? star : need === 'after-king' ? blocked : waiting} />;
  return (
    <span className="index">
      <small>{text.any}</small>
      <span>2</span>
    </span>
  );
}

export function GapFace({ need, wanted, mark }: Pick<Props, 'need' | 'wanted' | 'mark'>) {
  return (
    <span className="gap" data-need={need} data-mark={mark} aria-hidden="true">
      <Want need={need} wanted={wanted} />
    </span>
  );
}

/** The control for one place. Cells never move, so the focus survives a shuffle or a turn of the board. */
export const CellView = memo(function CellView({ cell, label, isTabStop, need, wanted, mark }: Props) {
  return (
    <td>
      <button type="button" className="cell" data-cell={cell} aria-label={label} tabIndex={isTabStop ? 0 : -1}>
        {need && <GapFace need={need} wanted={wanted} mark={mark} />}
      </button>
    </td>
  );
});
