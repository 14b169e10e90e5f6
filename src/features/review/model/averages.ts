import type { Evaluation, Review } from '../../../rules/index.ts';
import { mistakesOf } from '../../../text/review.ts';

// A chance can be lost and won back again and again, so sums would have no bound.

/** The chance to win before and after something. */
export interface Change {
  readonly from: number;
  readonly to: number;
}

function averageOf(changes: readonly Change[]): Change | null {
  const mean = (side: keyof Change) => changes.reduce((sum, change) => sum + change[side], 0) / changes.length;
  return changes.length > 0 ? { from: mean('from'), to: mean('to') } : null;
}

export function averageShuffle({ rounds, judgements, evaluations }: Review): Change | null {
  const shuffles = judgements.filter(({ index }) => rounds.some(({ first }) => first === index + 1));
  return averageOf(
    shuffles.flatMap(({ index, luck }) => {
      const { chance, settled } = evaluations[index + 1] as Evaluation;
      // What an unfinished search did not find is no bad luck.
      return luck > 0 || settled ? [{ from: chance - luck, to: chance }] : [];
    }),
  );
}

export const averageMistake = (review: Review): Change | null =>
  averageOf(mistakesOf(review).map(({ from, to }) => ({ from: from.chance, to: to.chance })));
