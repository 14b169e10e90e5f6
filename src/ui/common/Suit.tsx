import { Fragment } from 'react';
import type { Suit } from '../../rules/index.ts';
import { SUIT_SIGNS } from '../../text/cards.ts';
import { pathsOf } from './Icon.tsx';
import { club, diamond, heart, spade } from './icons.ts';

const SHAPES = [club, diamond, heart, spade].map(pathsOf);

/** Drawn in a box of 16 by 16. Suits are pictures because phones turn their glyphs into emoji. */
export const suitShape = (suit: Suit) => SHAPES[suit];

export function SuitSign({ suit }: { suit: Suit }) {
  return (
    <svg className="suit" viewBox="0 0 16 16" aria-hidden="true">
      {suitShape(suit)}
    </svg>
  );
}

const CARD_IN_SIGNS = new RegExp(`((?:10|[2-9AJQK])[${SUIT_SIGNS}])`);

/** Text whose cards, such as `8♠`, are drawn. */
export function WithCards({ text }: { text: string }) {
  let offset = 0;
  return text.split(CARD_IN_SIGNS).map((part, index) => {
    offset += part.length + 1;
    if (index % 2 === 0) return <Fragment key={offset}>{part}</Fragment>;
    const suit = SUIT_SIGNS.indexOf(part.slice(-1));
    return (
      <b key={offset} className="card-name" data-suit={suit}>
        {part.slice(0, -1)}
        <span className="unseen">{part.slice(-1)}</span>
        <SuitSign suit={suit} />
      </b>
    );
  });
}
