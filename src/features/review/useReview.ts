import { useEffectEvent, useLayoutEffect, useState } from 'react';
import type { Game, NodeId } from '../../game/index.ts';
import type { Timeline } from '../../game/timeline.ts';
import { followReview, type ReviewSoFar } from './model/followReview.ts';
import type { Reviews } from './model/reviews.ts';

export interface Reviewing extends ReviewSoFar {
  readonly restart: () => void;
}

const STARTING: ReviewSoFar = { state: 'working', review: null };

/** The review of the line on screen, while one is wanted. It starts again when another line is followed. */
export function useReview(
  reviews: Reviews,
  game: Game,
  { mode, frames }: Timeline,
  isWanted: boolean,
): Reviewing | null {
  const end = frames[frames.length - 1];
  const [asked, setAsked] = useState<{ end: NodeId }>();
  const [soFar, setSoFar] = useState(STARTING);
  function restart() {
    setAsked({ end });
    setSoFar(STARTING);
  }
  const isShown = isWanted && mode === 'line';
  if (isShown && asked?.end !== end) restart();

  const follow = useEffectEvent((node: NodeId) => followReview(reviews, game, node, setSoFar));
  // With the render, so that no report on the last line can come between.
  useLayoutEffect(() => asked && follow(asked.end), [asked]);

  return isShown ? { ...soFar, restart } : null;
}
