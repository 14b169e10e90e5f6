import type { Mistake, Review } from '../../../rules/index.ts';
import { keyMomentOf } from '../../../text/review.ts';

// The frames that a review leads to. A mistake's frame is the board on which it was made.

/** The board that the takeaway speaks of: a round's end or the key moment. Without one it is the last board. */
export function openingFrame(review: Review): number {
  const { takeaway, rounds, evaluations } = review;
  if (takeaway?.kind === 'level-rows') return rounds[takeaway.round].last;
  return keyMomentOf(review)?.index ?? evaluations.length - 1;
}

/** After the last comes the first, as a review may open on any of them. */
export const mistakeAfter = (mistakes: readonly Mistake[], frame: number): Mistake | undefined =>
  mistakes.find(({ index }) => index > frame) ?? mistakes.find(({ index }) => index < frame);
