import type { Judgement, Review } from '../../rules/index.ts';
import type { Swing } from '../../text/replay.ts';

const MISTAKES_SHOWN = 6;

/** The moves that cost the most, worst first. */
export const mistakesOf = (review: Review | null): Judgement[] =>
  (review?.judgements ?? [])
    .filter(({ cost }) => cost > 0)
    .sort((a, b) => b.cost - a.cost)
    .slice(0, MISTAKES_SHOWN);

const chanceAt = (review: Review | null, index: number) => review?.evaluations[index]?.chance ?? 0;
const bounded = (chance: number) => Math.max(0, Math.min(1, chance));

export function costSwing(review: Review | null, { index, cost }: Judgement): Swing {
  const from = Math.max(cost, chanceAt(review, index));
  return { from, to: from - cost };
}

export function luckSwing(review: Review | null, { index, luck }: Judgement): Swing {
  const to = chanceAt(review, index + 1);
  return { from: bounded(to - luck), to };
}
