import type { Mistake, Review } from '../../../rules/index.ts';
import { keyMomentOf, mistakesOf } from '../../../text/review.ts';

// The frames that a review leads to. A mistake's frame is the board on which it was made.

/** The key moment, or the last board of a game that has none. */
export const openingFrame = (review: Review): number =>
  keyMomentOf(mistakesOf(review))?.index ?? review.evaluations.length - 1;

/** After the last comes the first, as a review may open on any of them. */
export const mistakeAfter = (mistakes: readonly Mistake[], frame: number): Mistake | undefined =>
  mistakes.find(({ index }) => index > frame) ?? mistakes.find(({ index }) => index < frame);
