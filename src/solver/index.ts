export { findWinnableDeal, solveDeal } from './deals.ts';
export { reviewLine } from './review.ts';
export { type Effort, solve } from './solve.ts';
