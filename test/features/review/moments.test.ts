import { describe, expect, it } from 'vitest';
import { mistakeAfter, openingFrame } from '../../../src/features/review/model/moments.ts';

const mistake = (index, cost) => ({ index, cost, reason: {} });
const mistakes = [mistake(2, 0.1), mistake(5, 0.4), mistake(7, 0.4)];
const evaluations = Array(10).fill(null);

describe('the frames of a review', () => {
  it('open on the first of the costliest mistakes, or else on the last board', () => {
    expect(
      openingFrame({ evaluations, judgements: mistakes, rounds: [{ first: 0, last: 9 }], takeaway: { round: 0 } }),
    ).toBe(5);
    expect(openingFrame({ evaluations, judgements: [{ index: 3, cost: 0 }] })).toBe(9);
  });

  it('lead from mistake to mistake, and round to the first', () => {
    expect([0, 2, 6, 7, 9].map((frame) => mistakeAfter(mistakes, frame).index)).toEqual([2, 5, 7, 2, 2]);
    expect(mistakeAfter([mistake(2, 0.1)], 2)).toBeUndefined();
  });
});
