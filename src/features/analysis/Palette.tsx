import { t } from '@lingui/core/macro';
import { type CSSProperties, type KeyboardEvent, useState } from 'react';
import { type Card, shapeOf } from '../../rules/index.ts';
import { cardInWords } from '../../text/cards.ts';
import { CardIndex } from '../../ui/board/CardView.tsx';
import type { Draft } from './model/draft.ts';

/** The whole deck, each card always in its own spot. Those not yet placed stand out. */
export function Palette({ draft, onCard }: { draft: Draft; onCard: (card: Card) => void }) {
  const { cards, fullRun } = shapeOf(draft.rules);
  const [focused, setFocused] = useState(0);

  /** It is one stop for Tab, and the arrows move within it. */
  function onKeyDown(event: KeyboardEvent<HTMLElement>) {
    const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -fullRun, ArrowDown: fullRun }[event.key];
    if (by === undefined) return;
    event.preventDefault();
    event.currentTarget.querySelectorAll('button')[focused + by]?.focus();
  }

  return (
    <div
      className="palette deck"
      role="toolbar"
      data-once
      aria-label={t`Cards to place`}
      style={{ '--ranks': fullRun } as CSSProperties}
      onKeyDown={onKeyDown}
    >
      {cards.map((one, index) => {
        const [card, isPlaced] = [cardInWords(one), draft.places.includes(one)];
        return (
          <button
            key={one}
            type="button"
            data-placed={isPlaced || undefined}
            aria-label={isPlaced ? t`${card}, placed` : card}
            tabIndex={index === Math.min(focused, cards.length - 1) ? 0 : -1}
            onFocus={() => setFocused(index)}
            onClick={() => onCard(one)}
          >
            <CardIndex card={one} />
          </button>
        );
      })}
    </div>
  );
}
