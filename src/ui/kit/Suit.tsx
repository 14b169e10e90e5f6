import { Fragment } from 'react';
import type { Suit } from '../../rules/index.ts';
import { CARD_IN_SIGNS, SUIT_SIGNS, shownRank } from '../../text/cards.ts';
import { useObserved } from '../context.ts';
import { cardIndices } from '../language.ts';

/**
 * The suits of Bootstrap Icons, 16 wide, in relative steps from their centre, so that one path can hold many. They are
 * pictures because phones turn their glyphs into emoji.
 */
const OUTLINES = [
  'm3.5 4.5a3.5 3.5 0 0 1-2.68-1.25 20 20 0 0 0 1.58 2.9c.23 .35-.02 .85-.44 .85h-3.92c-.42 0-.67-.5-.44-.85a20 20 0 0 0 1.58-2.9 3.5 3.5 0 1 1-2.53-5.75 3.5 3.5 0 1 1 6.7 0 3.5 3.5 0 1 1 .15 7z',
  'm-5.55-.6l4.75-6.33a1 1 0 0 1 1.6 0l4.75 6.33a1 1 0 0 1 0 1.2l-4.75 6.33a1 1 0 0 1-1.6 0l-4.75-6.33a1 1 0 0 1 0-1.2z',
  'm-4-7c2.21 0 4 1.75 4 3.92 0-2.17 1.79-3.92 4-3.92s4 1.75 4 3.92c0 3.26-3.23 4.41-7.61 9.61a.51 .51 0 0 1-.78 0c-4.38-5.2-7.61-6.35-7.61-9.61 0-2.17 1.79-3.92 4-3.92z',
  'm-.82 3.25a3.5 3.5 0 0 1-6.18-2.25c0-1.6 1.14-2.63 2.66-4.01 1.33-1.2 2.94-2.66 4.34-4.99 1.4 2.33 3.01 3.79 4.34 4.99 1.52 1.38 2.66 2.41 2.66 4.01a3.5 3.5 0 0 1-6.18 2.25 20 20 0 0 0 1.58 2.9c.23 .35-.02 .85-.44 .85h-3.92c-.42 0-.67-.5-.44-.85a20 20 0 0 0 1.58-2.9z',
];

export const SUIT_SIZE = 16;

export const suitPath = (suit: Suit, x: number, y: number): string => `M${x} ${y}${OUTLINES[suit]}`;

export function SuitSign({ suit }: { suit: Suit }) {
  return (
    <svg className="suit" viewBox="-8 -8 16 16" aria-hidden="true">
      <path d={OUTLINES[suit]} />
    </svg>
  );
}

/** A rank, given as a log has it, in the letters of the player's pack. */
export const Rank = ({ name }: { name: string }) => shownRank(name, useObserved(cardIndices));

/**
 * Text whose cards, such as `8♠`, are drawn. A browser's translation replaces and reorders the nodes of a sentence, after
 * which React can neither change nor remove them. So words that change are an element's only child, or are replaced
 * together with an element around them, as here.
 */
export function WithCards({ text }: { text: string }) {
  let offset = 0;
  const parts = text.split(CARD_IN_SIGNS).map((part, index) => {
    offset += part.length + 1;
    if (index % 2 === 0) return <Fragment key={offset}>{part}</Fragment>;
    const suit = SUIT_SIGNS.indexOf(part.slice(-1));
    return (
      <b key={offset} className="card-name" translate="no" data-suit={suit}>
        <Rank name={part.slice(0, -1)} />
        <span className="unseen">{part.slice(-1)}</span>
        <SuitSign suit={suit} />
      </b>
    );
  });
  return <span key={text}>{parts}</span>;
}
