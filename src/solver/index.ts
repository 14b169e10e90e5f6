export { advising, checking, weighingAll } from './coaching.ts';
export { findWinnableDeal, solveDeal } from './deals.ts';
export { makePuzzle } from './makePuzzle.ts';
export { reviewing, reviewLine } from './review.ts';
export { type Effort, solve, solving } from './solve.ts';
export { finish, type Work } from './work.ts';
