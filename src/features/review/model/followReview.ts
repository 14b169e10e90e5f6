import type { Game, NodeId } from '../../../game/index.ts';
import type { Review } from '../../../rules/index.ts';
import type { Reviews } from './reviews.ts';

export interface ReviewSoFar {
  readonly state: 'working' | 'done' | 'failed';
  readonly review: Review | null;
}

/** Reports a line's review as it fills in. After a failure, what was found stays. The result stops it. */
export function followReview(
  reviews: Reviews,
  game: Game,
  end: NodeId,
  report: (soFar: ReviewSoFar) => void,
): () => void {
  const controller = new AbortController();
  let latest: Review | null = null;
  function tell(state: ReviewSoFar['state'], review = latest) {
    latest = review;
    if (!controller.signal.aborted) report({ state, review });
  }
  reviews
    .review(game, end, (review) => tell('working', review), controller.signal)
    .then(
      (review) => tell('done', review),
      () => tell('failed'),
    );
  return () => controller.abort();
}
