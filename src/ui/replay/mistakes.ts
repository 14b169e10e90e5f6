import type { Judgement, Review } from '../../rules/index.ts';

const MISTAKES_SHOWN = 6;

/** The moves that cost the most, worst first. */
export const mistakesOf = (review: Review | null): Judgement[] =>
  (review?.judgements ?? [])
    .filter(({ cost }) => cost > 0)
    .sort((a, b) => b.cost - a.cost)
    .slice(0, MISTAKES_SHOWN);
