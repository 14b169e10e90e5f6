import './samples.css';
import type { ReactNode } from 'react';
import { type Card, suitOf } from '../../rules/index.ts';
import { CardIndex } from './CardView.tsx';
import type { CardState } from './labels.ts';

/** A scrap of felt, for showing cards and gaps outside a board with every aid on. */
export function Samples({ children }: { children: ReactNode }) {
  return (
    <div
      className="samples"
      data-way="down"
      data-aids="showWanted markMovable warnDeadGaps markRuns"
      aria-hidden="true"
    >
      {children}
    </div>
  );
}

export function SampleCard({ card, state }: { card: Card; state?: CardState }) {
  return (
    <div>
      <div className="face" data-suit={suitOf(card)} data-state={state}>
        <CardIndex card={card} />
      </div>
    </div>
  );
}
