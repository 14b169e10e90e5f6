import './samples.css';
import type { ReactNode } from 'react';
import type { Card } from '../../rules/index.ts';
import { useSettings } from '../context.ts';
import { CardIndex } from './CardView.tsx';
import type { Link } from './CellView.tsx';
import { type CardState, canMove } from './labels.ts';

/** A scrap of felt, for showing cards and gaps outside a board with every aid on. */
export function Samples({ children }: { children: ReactNode }) {
  const { deck, wholeCards } = useSettings();
  return (
    <div
      className="samples deck"
      data-deck={deck === 'classic' ? deck : undefined}
      data-way="down"
      data-aids={`showWanted markMovable warnDeadGaps markRuns${wholeCards ? ' wholeCards' : ''}`}
      aria-hidden="true"
    >
      {children}
    </div>
  );
}

export function SampleCard({ card, state, link }: { card: Card; state?: CardState; link?: Link }) {
  return (
    <div data-linked={link}>
      <div className="card">
        <div className="face" data-state={state} data-moves={canMove(state) || undefined}>
          <CardIndex card={card} />
        </div>
      </div>
    </div>
  );
}
