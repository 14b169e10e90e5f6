import { describe, expect, it } from 'vitest';
import { averageMistake, averageShuffle } from '../../../src/features/review/model/averages.ts';
import { roundNote } from '../../../src/features/review/roundNote.ts';

const estimate = (chance, settled = true) => ({ chance, settled, proven: false });
const proof = (chance) => ({ chance, settled: true, proven: true });
const shuffle = (index, luck) => ({ index, luck, cost: 0 });
const mistake = (index, cost) => ({ index, cost, luck: 0, from: proof(1), to: estimate(1 - cost), reason: {} });

describe('luck and cost', () => {
  const rounds = [0, 2, 4, 6].map((first) => ({ first }));
  const evaluations = Array(8).fill(proof(1));
  const judgements = [0, 2, 4].flatMap((index) => [mistake(index, 0.6 + index / 20), shuffle(index + 1, 0.7)]);

  it('stay chances, however often a win is lost and dealt again', () => {
    const review = { rounds, evaluations, judgements };
    expect([averageShuffle(review), averageMistake(review)]).toEqual([
      { from: expect.closeTo(0.3), to: 1 },
      { from: 1, to: expect.closeTo(0.3) },
    ]);
  });

  it('leave out what is not known', () => {
    const review = { rounds, evaluations: Array(8).fill(estimate(0, false)), judgements: [shuffle(1, -0.5)] };
    expect([averageShuffle(review), averageMistake(review)]).toEqual([null, null]);
  });
});

describe('a round far behind the coach', () => {
  const round = {
    first: 0,
    last: 1,
    ended: true,
    kept: 0,
    reached: 5,
    par: 15,
    chance: 0,
    coachChance: 0,
    shortfall: null,
  };
  const under = (shuffles) => [{ rules: { shuffles } }];
  /** One move, then a shuffle that is dealt a proven win. */
  const played = (from, to, more = []) => ({
    evaluations: [from, to, proof(1)],
    judgements: [...more, shuffle(1, 1 - to.chance)],
  });

  it.each([
    ['hardly change', played(estimate(0.999), estimate(0.992))],
    ['hardly change', played(estimate(0.98), estimate(0.96))],
    ['could not tell which move', played(estimate(0.9, false), estimate(0.5))],
    ['no way to win', { evaluations: [proof(0), proof(0)], judgements: [] }],
  ])('with no mistake says why: %s', (words, review) => {
    expect(roundNote(review, round, under(3))).toContain(words);
  });

  it('counts the cards only where they cost some of the chance', () => {
    expect(roundNote(played(estimate(0.9), estimate(0.82)), { ...round, shortfall: 'cards' }, under(3))).toBe(
      'The coach would have placed 10 more. No big mistake, only small slips.',
    );
    expect(roundNote(played(proof(0), proof(0)), round, under(3))).not.toContain('more');
  });

  it('gives no chance where shuffles are endless', () => {
    expect(roundNote(played(estimate(1), estimate(1)), round, under('unlimited'))).toMatch(/^Shuffles never run out/);
  });

  it('needs no word if it has a mistake, is still being played, or is near the coach after all', () => {
    const review = played(estimate(0.9), estimate(0.82));
    expect([
      roundNote(played(estimate(0.9), estimate(0.82), [mistake(0, 0.08)]), round, under(3)),
      roundNote(review, { ...round, ended: false }, under(3)),
      roundNote(review, { ...round, reached: 14 }, under(3)),
    ]).toEqual(['', '', '']);
  });
});
