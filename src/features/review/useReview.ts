import { useMachine } from '@xstate/react';
import { useEffect, useState } from 'react';
import type { Game, NodeId } from '../../game/index.ts';
import type { Timeline } from '../../game/timeline.ts';
import type { Review } from '../../rules/index.ts';
import { reviewMachine } from './model/reviewMachine.ts';
import type { Reviews } from './model/reviews.ts';

export interface Reviewing {
  readonly state: 'working' | 'done' | 'failed';
  readonly review: Review | null;
  readonly restart: () => void;
}

/** The review of the line on screen, while one is wanted. It starts again when another line is followed. */
export function useReview(
  reviews: Reviews,
  game: Game,
  { mode, frames }: Timeline,
  isWanted: boolean,
): Reviewing | null {
  const [{ value, context }, send] = useMachine(reviewMachine, {
    input: { reviewTo: (...line) => reviews.review(game, ...line) },
  });
  const end = frames[frames.length - 1];
  const [reviewed, setReviewed] = useState<NodeId | null>(null);
  const isShown = isWanted && mode === 'line';
  if (isShown && reviewed !== end) setReviewed(end);
  useEffect(() => {
    if (reviewed !== null) send({ type: 'START', end: reviewed });
  }, [reviewed, send]);

  if (!isShown) return null;
  const restart = () => send({ type: 'START', end });
  const isCurrent = value !== 'closed' && context.end === end;
  return isCurrent ? { state: value, review: context.review, restart } : { state: 'working', review: null, restart };
}
