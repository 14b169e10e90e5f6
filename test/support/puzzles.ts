import { playGame, randomPlayer } from '../../bench/coach/players.ts';
import { mistakesFound } from '../../src/features/puzzles/model/mistakes.ts';
import { PUZZLE_LOG_VERSION, puzzleOf, withFact } from '../../src/puzzles/index.ts';
import { formatStep, legalMoves, playMove } from '../../src/rules/index.ts';
import { makePuzzle, reviewLine } from '../../src/solver/index.ts';
import { exhaust } from './solver.ts';

export const keepsWin = (position, move) => exhaust(playMove(position, move)).wins;
export const losingMovesAt = (position) => legalMoves(position).filter((move) => !keepsWin(position, move));

/** A puzzle of the generator as it is posed, with a losing first move and a winning line by name. */
export function generated(level, seed) {
  const { position, line, randomChance } = makePuzzle(level, seed);
  return {
    position,
    line: line.map(formatStep),
    wrong: formatStep(losingMovesAt(position)[0]),
    posed: { type: 'posed', source: 'rated', puzzle: puzzleOf(position, line), level, randomChance },
  };
}

/** The log of an attempt that was posed at `at`, with facts a second apart. A word is a fact of that type. */
export const attemptLog = (id, posed, at, facts = []) =>
  facts.reduce(
    (log, fact, index) => withFact(log, typeof fact === 'string' ? { type: fact } : fact, at + (index + 1) * 1000),
    { v: PUZZLE_LOG_VERSION, id, events: [{ ...posed, at }] },
  );

/** The review of a game of random moves, and the mistakes that it notes. */
export function carelessGame(deal, rules) {
  const { positions, steps } = playGame(deal, rules, randomPlayer);
  const review = [...reviewLine(positions, steps)].at(-1);
  return { positions, review, found: mistakesFound(review, positions, deal) };
}
