import { describe, expect, it } from 'vitest';
import {
  cardsHome,
  DEFAULT_RULES,
  generator,
  isWon,
  legalMoves,
  legalSteps,
  openingPosition,
  PRESETS,
  playMove,
  playStep,
  sameStep,
} from '../../src/rules/index.ts';
import { TOLERANCE, TRIFLE } from '../../src/solver/answers.ts';
import { chanceAfterShuffle } from '../../src/solver/chances.ts';
import { reviewLine, solve } from '../../src/solver/index.ts';
import { ONE_SIDED_PRESETS } from '../support/games.ts';
import { exhaust, replay, shuffledBoard } from '../support/solver.ts';

const finalReview = (positions, steps) => [...reviewLine(positions, steps)].at(-1);
const trueChance = (position, step) =>
  step === 'shuffle' ? chanceAfterShuffle(position) : exhaust(playMove(position, step)).chance;

/** Random play from a board small enough to search exhaustively. */
function randomGame(rules, seed) {
  const roll = generator(seed, 0);
  const positions = [shuffledBoard([7, 8, 8, 9], rules, seed)];
  const steps = [];
  for (let choices = legalSteps(positions[0]); choices.length > 0; choices = legalSteps(positions.at(-1))) {
    steps.push(choices[roll() % choices.length]);
    positions.push(playStep(positions.at(-1), steps.at(-1), seed));
  }
  return { positions, steps };
}

describe('a review', () => {
  it.each(ONE_SIDED_PRESETS)('has the chances, mistakes and good moves of an exhaustive search: %s', (preset) => {
    let mistakes = 0;
    for (let seed = 1; seed <= 12; seed++) {
      const { positions, steps } = randomGame({ ...PRESETS[preset], shuffles: 1 + (seed % 2) }, seed);
      const { evaluations, judgements, rounds, takeaway, accuracy } = finalReview(positions, steps);
      const chances = positions.map((position) => exhaust(position).chance);
      for (const { first, last, coachLine, chance, coachChance } of rounds) {
        const ends = [positions[last], replay(positions[first], coachLine).at(-1)];
        expect([chance, coachChance]).toEqual(ends.map((end) => (isWon(end) ? 1 : chanceAfterShuffle(end))));
        expect(coachChance).toBe(chances[first]);
      }
      if (takeaway) expect(accuracy).not.toBe(100);
      expect(evaluations).toEqual(
        chances.map((chance) => ({ chance, settled: true, proven: chance === 0 || chance === 1 })),
      );
      const expected = steps.flatMap((step, index) => {
        const position = positions[index];
        const kept = step === 'shuffle' ? chanceAfterShuffle(position) : chances[index + 1];
        const [cost, luck] = [chances[index] - kept, chances[index + 1] - kept];
        const losesWin = chances[index] === 1 && kept < 1;
        if (cost < TRIFLE && !losesWin)
          return step === 'shuffle' ? [{ index, cost: 0, luck, accepted: [], better: [] }] : [];
        const accepted = legalSteps(position).filter(
          (other) => chances[index] - trueChance(position, other) < (losesWin ? Number.EPSILON : TOLERANCE),
        );
        return [{ index, cost, luck, accepted, losesWin, sure: true }];
      });
      expect(judgements).toMatchObject(expected);
      for (const { index, better, accepted } of judgements.filter(({ cost }) => cost > 0)) {
        expect(replay(positions[index], better)).toHaveLength(better.length + 1);
        expect(accepted.some((step) => sameStep(step, better[0]))).toBe(true);
        mistakes++;
      }
    }
    expect(mistakes).toBeGreaterThan(0);
  });

  it('judges a round the same whatever its shuffle brings', () => {
    const { positions, steps } = randomGame(DEFAULT_RULES, 2);
    const round = steps.slice(0, steps.indexOf('shuffle') + 1);
    const [one, other] = [1, 2].map((deal) => finalReview(replay(positions[0], round, deal), round));
    const withoutLuck = ({ judgements }) => judgements.map((judgement) => ({ ...judgement, luck: 0 }));
    expect(round.length).toBeGreaterThan(1);
    expect(one.evaluations.slice(0, -1)).toEqual(other.evaluations.slice(0, -1));
    expect(withoutLuck(one)).toEqual(withoutLuck(other));
  });

  it('finds no fault in a game won without a shuffle', () => {
    const start = [1, 2, 3, 4, 5, 6]
      .map((deal) => openingPosition(deal, DEFAULT_RULES))
      .find((position) => solve(position, { positions: 20_000 }).verdict === 'win');
    const { line } = solve(start);
    const { evaluations, judgements, rounds, accuracy } = finalReview(replay(start, line), line);
    expect([judgements, accuracy]).toEqual([[], 100]);
    expect(rounds).toMatchObject([{ kept: 0, reached: 48, par: 48 }]);
    expect(evaluations).toEqual(Array(line.length + 1).fill({ chance: 1, proven: true, settled: true }));
  });

  it('fills in by snapshots that do not change afterwards', () => {
    const { positions, steps } = randomGame(DEFAULT_RULES, 2);
    const snapshots = [...reviewLine(positions, steps)];
    const filled = snapshots.map(({ evaluations }) => evaluations.filter(Boolean).length / positions.length);
    expect(snapshots.length).toBeGreaterThan(2);
    expect(snapshots.map(({ progress }) => progress)).toEqual(filled);
    expect(filled).toEqual([...new Set(filled)].sort((a, b) => a - b));
    expect(filled.at(-1)).toBe(1);
  });

  it('takes a game with no step', () => {
    const lost = openingPosition(2775, { ...DEFAULT_RULES, shuffles: 0 });
    expect([...reviewLine([lost], [])]).toMatchObject([
      { evaluations: [{ chance: 0, proven: true }], judgements: [], accuracy: null, progress: 1 },
    ]);
  });

  it('keeps to a hundred snapshots on a very long line', () => {
    const rules = { ...PRESETS['blue-moon'], shuffles: 'unlimited', early: 'yes' };
    const steps = Array(500).fill('shuffle');
    const snapshots = [...reviewLine(replay(shuffledBoard([0, 0, 12, 12], rules, 1), steps), steps)];
    expect(snapshots.length).toBeLessThanOrEqual(101);
    expect(snapshots.at(-1).judgements).toHaveLength(500);
  });
});

describe('accuracy', () => {
  const lastRound = { ...DEFAULT_RULES, shuffles: 0 };
  const seeds = Array.from({ length: 40 }, (_, index) => index + 1);

  it('is the share of real decisions that kept the win, on a last round', () => {
    const scores = seeds.map((seed) => {
      const { positions, steps } = randomGame(lastRound, seed);
      const wins = (position) => exhaust(position).wins;
      const isDecision = (position) =>
        wins(position) && legalMoves(position).some((move) => !wins(playMove(position, move)));
      const decisions = positions.slice(0, -1).filter(isDecision).length;
      const wrong = Number(wins(positions[0]) && !isWon(positions.at(-1)));
      const { accuracy } = finalReview(positions, steps);
      expect(accuracy).toBe(decisions > 0 ? Math.round(100 * (1 - wrong / decisions)) : null);
      return accuracy;
    });
    expect(new Set(scores).size).toBeGreaterThan(3);
  });

  it('is not moved by a forced step, nor by what a shuffle brings', () => {
    const { positions, steps } = randomGame(DEFAULT_RULES, 2);
    const round = steps.slice(0, steps.indexOf('shuffle') + 1);
    const choices = round.slice(0, round.findLastIndex((_, index) => legalSteps(positions[index]).length > 1) + 1);
    const scoreOf = (line, deal) => finalReview(replay(positions[0], line, deal), line).accuracy;
    expect(choices.length).toBeLessThan(round.length - 1);
    expect(scoreOf(choices)).toBeLessThan(100);
    expect([1, 2, 3].map((deal) => scoreOf(round, deal))).toEqual(Array(3).fill(scoreOf(choices)));
  });

  it.each([3, 'unlimited'])('tells players apart in the first round, with shuffles=%s', (shuffles) => {
    const rules = { ...DEFAULT_RULES, shuffles };
    const start = openingPosition(2, rules);
    const careless = [];
    for (let at = start; legalMoves(at).length > 0; at = playMove(at, careless.at(-1)))
      careless.push(legalMoves(at)[0]);
    const coached = solve(start).line.slice(0, -1);
    const [low, high] = [careless, coached].map((line) => finalReview(replay(start, line), line));
    expect(high.accuracy).toBeGreaterThanOrEqual(97);
    expect(low.accuracy).toBeLessThan(high.accuracy - 10);
    expect(low.rounds[0]).toMatchObject({
      reached: cardsHome(replay(start, careless).at(-1)),
      par: high.rounds[0].par,
    });
  });
});
