import type { Review } from '../../../rules/index.ts';
import { mistakesOf } from '../../../text/review.ts';

// In points of the chance to win. A chance can be lost and won back again and again, so sums would have no bound.

const averageOf = (changes: readonly number[]): number | null =>
  changes.length > 0 ? Math.round((changes.reduce((sum, change) => sum + change) / changes.length) * 100) : null;

export function luckPerShuffle({ rounds, judgements, evaluations }: Review): number | null {
  const shuffles = judgements.filter(({ index }) => rounds.some(({ first }) => first === index + 1));
  // What an unfinished search did not find is no bad luck.
  const known = shuffles.filter(({ index, luck }) => luck > 0 || evaluations[index + 1]?.settled);
  return averageOf(known.map(({ luck }) => luck));
}

export const costPerMistake = (review: Review): number | null => averageOf(mistakesOf(review).map(({ cost }) => -cost));
