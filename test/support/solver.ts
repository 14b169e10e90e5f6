import { expect } from 'vitest';
import {
  cardOf,
  cellsFrom,
  columnOf,
  deck,
  GAP,
  isWon,
  LONGEST_ROW,
  legalMoves,
  phaseOf,
  playMove,
  playStep,
  RULE_CHOICES,
  rowOf,
  runLengths,
  SUITS,
  shapeOf,
  shuffleRefusal,
  shuffleWith,
} from '../../src/rules/index.ts';
import { chanceAfterShuffle } from '../../src/solver/chances.ts';
import { keyOfRuns } from '../../src/solver/runs.ts';

/** Every mix of the four rule words of version 1 that have two values. */
const MIXES = ['twos', 'gaps', 'suits', 'early'].reduce(
  (mixes, word) => mixes.flatMap((mix) => RULE_CHOICES[word].map((value) => ({ ...mix, [word]: value }))),
  [{}],
);

export const MIXES_OF_EVERY_SIZE = [{}, { top: '10' }, { top: '7' }].flatMap((size) =>
  MIXES.map((mix) => ({ ...mix, ...size })),
);

/** A board just after a shuffle that kept these runs, or on a short board runs as far from full. Longer runs leave a smaller search. */
export function shuffledBoard(runs, rules, seed) {
  const shape = shapeOf(rules);
  const isKept = (cell) => columnOf(cell) < runs[rowOf(cell)] - (LONGEST_ROW - shape.columns);
  const cells = cellsFrom(shape, (cell) => (isKept(cell) ? cardOf(rowOf(cell), columnOf(cell) + 2) : GAP));
  const rowSuits = rules.suits === 'aces' ? SUITS : null;
  return { ...shuffleWith({ cells, rowSuits, rules, shufflesUsed: 0 }, deck(seed, 1)), shufflesUsed: 0 };
}

/** Each roll picks one of the moves, for as long as there are any. */
export const afterRandomMoves = (start, rolls) =>
  rolls.reduce((position, roll) => {
    const moves = legalMoves(position);
    return moves.length > 0 ? playMove(position, moves[roll % moves.length]) : position;
  }, start);

const textOf = (position) => String.fromCharCode(...position.cells);

/**
 * Visits every position of the round through the rules alone, with no pruning. Gives up past `limit`, and stops at a
 * win, so `endings` has the key of every set of runs to shuffle with only if there is none.
 */
export function exhaust(start, limit = Infinity) {
  const seen = new Set([textOf(start)]);
  const stack = [start];
  const endings = new Set();
  let chance = 0;
  while (stack.length > 0) {
    const position = stack.pop();
    if (isWon(position)) return { wins: true, chance: 1, endings };
    if (seen.size > limit) return undefined;
    if (!shuffleRefusal(position)) {
      chance = Math.max(chance, chanceAfterShuffle(position));
      endings.add(keyOfRuns(runLengths(position)));
    }
    for (const move of legalMoves(position)) {
      const next = playMove(position, move);
      const text = textOf(next);
      if (!seen.has(text)) stack.push(next);
      seen.add(text);
    }
  }
  return { wins: false, chance, endings };
}

/** The positions of a line, which must be legal at every step. */
export function replay(start, steps, deal = 1) {
  const positions = [start];
  for (const step of steps) {
    const position = positions.at(-1);
    const isLegal =
      step === 'shuffle'
        ? !shuffleRefusal(position)
        : legalMoves(position).some(({ card, to }) => card === step.card && to === step.to);
    if (!isLegal) throw new Error(`Step ${positions.length} is illegal: ${JSON.stringify(step)}`);
    positions.push(playStep(position, step, deal));
  }
  return positions;
}

/** What every answer owes: a legal line to the end of the round, with no position twice, that fits its verdict. */
export function expectSoundAnswer(start, { verdict, line, chance }) {
  const shuffles = line.at(-1) === 'shuffle';
  const positions = replay(start, line).slice(0, shuffles ? -1 : undefined);
  const end = positions.at(-1);
  expect(line.slice(0, -1)).not.toContain('shuffle');
  expect(new Set(positions.map(textOf)).size).toBe(positions.length);
  if (!shuffles) expect(phaseOf(end)).toBe(verdict === 'win' ? 'won' : 'lost');
  expect(isWon(end)).toBe(verdict === 'win');
  expect(chance).toBe(verdict === 'win' ? 1 : chanceAfterShuffle(end));
}
