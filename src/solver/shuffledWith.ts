import {
  cardOf,
  cellsFrom,
  columnOf,
  deck,
  GAP,
  type Position,
  type Rules,
  rowOf,
  SUITS,
  shapeOf,
  shuffleWith,
  TWO,
} from '../rules/index.ts';

/** A board just after a shuffle that kept runs of these lengths and suits. */
export function shuffledWith(runs: readonly number[], rules: Rules, seed: number, suits = SUITS): Position {
  const cells = cellsFrom(shapeOf(rules), (cell) =>
    columnOf(cell) < runs[rowOf(cell)] ? cardOf(suits[rowOf(cell)], TWO + columnOf(cell)) : GAP,
  );
  const rowSuits = rules.suits === 'aces' ? suits : null;
  // No game reaches round 1000, so these orders are none that the benchmark plays.
  return shuffleWith({ cells, rowSuits, rules, shufflesUsed: 0 }, deck(seed, 1000));
}
