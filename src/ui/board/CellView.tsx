import { memo } from 'react';
import { type Card, type Cell, type GapNeed, SUITS } from '../../rules/index.ts';
import { Icon } from '../kit/buttons.tsx';
import { blocked, check, waiting } from '../kit/icons.ts';
import { SuitSign } from '../kit/Suit.tsx';
import { CardIndex } from './CardView.tsx';
import { type CardState, cardLabel, gapLabel, markedLabel } from './labels.ts';
import type { Mark } from './marks.ts';

type Need = GapNeed['kind'] | 'row-done';

export type Link = 'run' | 'loose';

interface GapProps {
  readonly need: Need;
  readonly wanted?: Card;
  readonly other?: Card;
  readonly mark?: Mark['kind'];
}

function Want({ need, wanted, other }: GapProps) {
  if (wanted !== undefined)
    return [wanted, other].map((card) => card !== undefined && <CardIndex key={card} card={card} />);
  if (need !== 'any-two') return <Icon svg={need === 'row-done' ? check : need === 'after-top' ? blocked : waiting} />;
  return (
    <span className="index" translate="no">
      2
      <span className="all-suits">
        {SUITS.map((suit) => (
          <SuitSign key={suit} suit={suit} />
        ))}
      </span>
    </span>
  );
}

export function GapFace({ need, wanted, other, mark }: GapProps) {
  return (
    <span
      className="gap"
      data-need={need}
      data-pair={other === undefined ? undefined : ''}
      data-mark={mark}
      aria-hidden="true"
    >
      <Want need={need} wanted={wanted} other={other} />
    </span>
  );
}

/** Plain values only, so that a move renders and words just the cells that it changes. */
interface Props {
  readonly cell: Cell;
  /** The card that lies here, or the one that the gap takes or is dead behind. */
  readonly card: Card;
  /** A card has a state, and a gap has a need. */
  readonly state: CardState | undefined;
  readonly need: Need | undefined;
  /** A second card that the gap takes. */
  readonly other: Card | undefined;
  readonly mark: Mark['kind'] | undefined;
  readonly note: string | undefined;
  /** It is drawn here and not on the card, so that it lies above any arrow. */
  readonly badge: string | undefined;
  /** Its card follows the one before it in its suit, in a run or outside one, and the two are drawn closed up. */
  readonly link: Link | undefined;
  readonly turned: boolean;
  readonly isTabStop: boolean;
}

/** The control for one place. Cells never move, so the focus survives a shuffle or a turn of the board. */
export const CellView = memo(function CellView(props: Props) {
  const { cell, card, state = 'still', need, other, mark, note, badge, link, turned, isTabStop } = props;
  const kind = need === 'row-done' ? 'after-top' : need;
  const label = kind ? gapLabel(cell, { kind, card }, turned, other) : cardLabel(card, cell, state);
  return (
    <td data-linked={link}>
      <button
        type="button"
        className="cell"
        data-cell={cell}
        data-badge={badge}
        data-badge-kind={badge && mark}
        aria-label={markedLabel(label, mark, note)}
        tabIndex={isTabStop ? 0 : -1}
      >
        {need && <GapFace need={need} wanted={need === 'card' ? card : undefined} other={other} mark={mark} />}
      </button>
    </td>
  );
});
