import { expect } from 'vitest';
import {
  cardOf,
  deck,
  GAP,
  isWon,
  legalMoves,
  phaseOf,
  playMove,
  playStep,
  RULE_CHOICES,
  runLengths,
  SUITS,
  shuffleRefusal,
  shuffleWith,
} from '../../src/rules/index.ts';
import { chanceAfterShuffle } from '../../src/solver/chances.ts';
import { keyOfRuns } from '../../src/solver/runs.ts';

/** Every mix of the four rule words that have two values. */
export const MIXES = Object.entries(RULE_CHOICES).reduce(
  (mixes, [word, values]) => mixes.flatMap((mix) => values.map((value) => ({ ...mix, [word]: value }))),
  [{}],
);

/** A board just after a shuffle that kept these runs. Longer runs leave a smaller search. */
export function shuffledBoard(runs, rules, seed) {
  const cells = runs.flatMap((length, row) =>
    Array.from({ length: 13 }, (_, column) => (column < length ? cardOf(row, column + 2) : GAP)),
  );
  const rowSuits = rules.suits === 'aces' ? SUITS : null;
  return { ...shuffleWith({ cells, rowSuits, rules, shufflesUsed: 0 }, deck(seed, 1)), shufflesUsed: 0 };
}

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
