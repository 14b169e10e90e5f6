// The solver searches one round at a time, best first, on one board that it changes in place (search.ts). Start with
// `solve` in solve.ts. Four things keep the search small:
//
// - Moves that can be played in either order are searched in only one (sleep.ts).
// - An easier game shows what can never happen, so that hopeless positions are dropped or set aside (reach.ts).
// - While only one gap is awake, its moves are played without storing a position (search.ts).
// - All the orders of the free 2s in column 1 count as one position (pooledBoard.ts).
//
// The order of the search is greedy with locked 2s (ordering.ts), and explores more widely with free ones
// (exploring.ts). Neither order affects a proof. Where there is no win, the round's endings are ranked by a learned
// table (chances.ts). The line that is chosen is then cut down for a person to play (shorten.ts).
//
// None of that holds where gaps fill from both sides, which have a beam search of their own (twoSided.ts).

export { advising, checking, weighingAll } from './coaching.ts';
export { findingWinnableDeal, findWinnableDeal, solveDeal, solvingDeal } from './deals.ts';
export { makePuzzle, makeThemedPuzzle, makingPuzzle } from './makePuzzle.ts';
export { reviewing, reviewLine } from './review.ts';
export { type Effort, solve, solving } from './solve.ts';
export { finish, type Work } from './work.ts';
