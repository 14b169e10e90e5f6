import './samples.css';
import type { ReactNode } from 'react';
import { type Card, rankName, suitOf } from '../../rules/index.ts';
import { useSettings } from '../context.ts';
import { CardIndex } from './CardView.tsx';
import { type CardState, canMove } from './labels.ts';

/** A scrap of felt, for showing cards and gaps outside a board with every aid on. */
export function Samples({ children }: { children: ReactNode }) {
  const { wholeCards } = useSettings();
  return (
    <div
      className="samples deck"
      data-way="down"
      data-aids={`showWanted markMovable warnDeadGaps markRuns${wholeCards ? ' wholeCards' : ''}`}
      aria-hidden="true"
    >
      {children}
    </div>
  );
}

export function SampleCard({ card, state, isLinked }: { card: Card; state?: CardState; isLinked?: boolean }) {
  return (
    <div className="card" data-linked={isLinked}>
      <div
        className="face"
        data-suit={suitOf(card)}
        data-rank={rankName(card)}
        data-state={state}
        data-moves={canMove(state) || undefined}
      >
        <CardIndex card={card} />
      </div>
    </div>
  );
}
