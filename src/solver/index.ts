export { findWinnableDeal, solveDeal } from './deals.ts';
export { reviewLine } from './review.ts';
export { type Effort, solve, solving } from './solve.ts';
export type { Work } from './work.ts';
