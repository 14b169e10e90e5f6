import { describe, expect, it } from 'vitest';
import { DEFAULT_RULES, isWon, openingPosition, PRESET_NAMES, PRESETS } from '../../src/rules/index.ts';
import { findWinnableDeal, solveDeal } from '../../src/solver/index.ts';
import { MIXES_OF_EVERY_SIZE, replay } from '../support/solver.ts';

const wins = (deal, rules, line) => isWon(replay(openingPosition(deal, rules), line, deal).at(-1));

describe('solveDeal', () => {
  it('wins under every mix of rule words', () => {
    MIXES_OF_EVERY_SIZE.forEach((mix, index) => {
      const [deal, rules] = [20260101 + index, { shuffles: index % 3 ? 3 : 'unlimited', ...mix }];
      expect(wins(deal, rules, solveDeal(deal, rules))).toBe(true);
    });
  });

  it('starts with a shuffle on a deal that opens stuck, and has no line if none is allowed', () => {
    const line = solveDeal(2775, DEFAULT_RULES);
    expect(line[0]).toBe('shuffle');
    expect(wins(2775, DEFAULT_RULES, line)).toBe(true);
    expect(solveDeal(2775, { ...DEFAULT_RULES, shuffles: 0 })).toBeNull();
  });
});

describe.each(PRESET_NAMES)('findWinnableDeal for %s', (preset) => {
  const rules = PRESETS[preset];

  it('gives a deal with a line that wins it', () => {
    const { deal, line } = findWinnableDeal(1, rules, 'winnable');
    expect(wins(deal, rules, line)).toBe(true);
  });

  it('gives a deal won without a shuffle, whose shown solution has none either', () => {
    const { deal, line } = findWinnableDeal(2, rules, 'winnable-without-shuffle');
    expect(wins(deal, rules, line)).toBe(true);
    expect([...line, ...solveDeal(deal, rules)]).not.toContain('shuffle');
  });
});

it('takes the winnable deal from the seed alone', () => {
  const [first, again, other] = [5, 5, 6].map((seed) => findWinnableDeal(seed, DEFAULT_RULES, 'winnable').deal);
  expect(again).toBe(first);
  expect(other).not.toBe(first);
});
