import { type CSSProperties, memo } from 'react';
import { type Card, type Cell, columnOf, rankName, rowOf, suitOf } from '../../rules/index.ts';
import { Rank, SuitSign } from '../kit/Suit.tsx';
import { CardArt } from './deck/CardArt.tsx';
import { type CardState, canMove } from './labels.ts';
import type { Mark } from './marks.ts';

const Index = memo(function Index({ card }: { card: Card }) {
  return (
    <>
      <Rank name={rankName(card)} />
      <SuitSign suit={suitOf(card)} />
    </>
  );
});

export function CardIndex({ card }: { card: Card }) {
  return (
    <span key={card} className="index" translate="no" data-suit={suitOf(card)}>
      <Index card={card} />
    </span>
  );
}

const FullFace = memo(function FullFace({ card }: { card: Card }) {
  return (
    <>
      <CardIndex card={card} />
      <CardArt card={card} />
    </>
  );
});

function transformFor(cell: Cell, turned: boolean): string {
  const [x, y] = turned ? [rowOf(cell), columnOf(cell)] : [columnOf(cell), rowOf(cell)];
  return `translate(${x * 100}%, ${y * 100}%)`;
}

interface Props {
  readonly card: Card;
  readonly cell: Cell;
  /** Where it was in the position before, if that was elsewhere. */
  readonly from?: Cell;
  readonly turned: boolean;
  readonly withArt: boolean;

  readonly state: CardState;
  readonly mark?: Mark['kind'];
}

/** A card's element lives as long as the board, and moves only by transform. */
export const CardView = memo(function CardView(props: Props) {
  const { card, cell, from, turned, withArt, state, mark } = props;
  const style = { transform: transformFor(cell, turned), '--from': transformFor(from ?? cell, turned), '--cell': cell };
  return (
    <div
      className={mark || canMove(state) ? 'card raised' : 'card'}
      data-card={card}
      data-moved={from === undefined ? undefined : ''}
      style={style as CSSProperties}
    >
      {/* A small card is nothing but its index, and needs no element for that. */}
      <div
        key={String(withArt)}
        className={withArt ? 'face' : 'face index'}
        data-suit={suitOf(card)}
        data-rank={rankName(card)}
        data-state={state}
        data-moves={canMove(state) || undefined}
        data-mark={mark}
      >
        {withArt ? <FullFace card={card} /> : <Index card={card} />}
      </div>
    </div>
  );
});
