import { describe, expect, it } from 'vitest';
import { costPerMistake, luckPerShuffle } from '../../../src/features/review/model/averages.ts';
import { roundNote } from '../../../src/features/review/roundNote.ts';

const estimate = (chance, settled = true) => ({ chance, settled, proven: false });
const proof = (chance) => ({ chance, settled: true, proven: true });
const shuffle = (index, luck) => ({ index, luck, cost: 0 });
const mistake = (index, cost) => ({ index, cost, luck: 0, reason: {} });

describe('luck and cost', () => {
  const rounds = [0, 2, 4, 6].map((first) => ({ first }));
  const evaluations = Array(8).fill(proof(1));
  const judgements = [0, 2, 4].flatMap((index) => [mistake(index, 0.6 + index / 20), shuffle(index + 1, 0.7)]);

  it('stay within 100 points, however often a win is lost and dealt again', () => {
    const review = { rounds, evaluations, judgements };
    expect([luckPerShuffle(review), costPerMistake(review)]).toEqual([70, -70]);
  });

  it('leave out what is not known', () => {
    const review = { rounds, evaluations: Array(8).fill(estimate(0, false)), judgements: [shuffle(1, -0.5)] };
    expect([luckPerShuffle(review), costPerMistake(review)]).toEqual([null, null]);
  });
});

describe('a round far behind the coach', () => {
  const round = { first: 0, last: 1, ended: true, kept: 0, reached: 5, par: 15 };
  /** One move, then a shuffle that is dealt a proven win. */
  const played = (from, to, more = []) => ({
    evaluations: [from, to, proof(1)],
    judgements: [...more, shuffle(1, 1 - to.chance)],
  });

  it.each([
    ['hardly changed', played(estimate(0.999), estimate(0.992))],
    ['hardly changed', played(estimate(0.98), estimate(0.96))],
    ['Small slips added up: the chance to win fell from about 90% to 82%', played(estimate(0.9), estimate(0.82))],
    ['could not check every move', played(estimate(0.9, false), estimate(0.5))],
    ['no way to win', { evaluations: [proof(0), proof(0)], judgements: [] }],
  ])('with no mistake says why: %s', (words, review) => {
    expect(roundNote(review, round, false)).toContain(words);
  });

  it('gives no chance where shuffles are endless', () => {
    expect(roundNote(played(estimate(1), estimate(1)), round, true)).toMatch(/^Shuffles never run out/);
  });

  it('needs no word if it has a mistake, is still being played, or is near the coach after all', () => {
    const review = played(estimate(0.9), estimate(0.82));
    expect([
      roundNote(played(estimate(0.9), estimate(0.82), [mistake(0, 0.08)]), round, false),
      roundNote(review, { ...round, ended: false }, false),
      roundNote(review, { ...round, reached: 14 }, false),
    ]).toEqual(['', '', '']);
  });
});
