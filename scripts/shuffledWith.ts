import {
  COLUMN_COUNT,
  cardOf,
  deck,
  GAP,
  type Position,
  type Rules,
  SUITS,
  shuffleWith,
  TWO,
} from '../src/rules/index.ts';

/** A board just after a shuffle that kept runs of these lengths. */
export function shuffledWith(runs: readonly number[], rules: Rules, seed: number): Position {
  const cells = runs.flatMap((length, row) =>
    Array.from({ length: COLUMN_COUNT }, (_, column) => (column < length ? cardOf(row, TWO + column) : GAP)),
  );
  const rowSuits = rules.suits === 'aces' ? SUITS : null;
  // No game reaches round 1000, so these orders are none that the benchmark plays.
  return shuffleWith({ cells, rowSuits, rules, shufflesUsed: 0 }, deck(seed, 1000));
}
