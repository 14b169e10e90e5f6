import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  byPayoffs,
  cardsHome,
  endOf,
  formatStep,
  isInRun,
  legalMoves,
  legalSteps,
  movesIn,
  movesToPayoff,
  playMove,
  REASON_CODES,
  rankOf,
  sameStep,
} from '../../src/rules/index.ts';
import { TOLERANCE, TRIFLE } from '../../src/solver/answers.ts';
import { chanceAfterShuffle } from '../../src/solver/chances.ts';
import { advising, checking, finish, solve, weighingAll } from '../../src/solver/index.ts';
import { explanationText } from '../../src/text/reasons.ts';
import { seeded } from '../support/games.ts';
import { exhaust, MIXES, replay, shuffledBoard } from '../support/solver.ts';

/** A board that is small enough to search exhaustively, some random moves into its round. */
const anyLateBoard = fc
  .record({
    mix: fc.constantFrom(...MIXES),
    shuffles: fc.constantFrom(0, 1),
    runs: fc.constantFrom([7, 8, 8, 9], [0, 10, 11, 11], [0, 0, 12, 12], [5, 9, 10, 10]),
    seed: fc.integer({ min: 1, max: 1e6 }),
    rolls: fc.array(fc.nat(99), { maxLength: 8 }),
  })
  .map(({ mix, shuffles, runs, seed, rolls }) =>
    rolls.reduce(
      (position, roll) => {
        const moves = legalMoves(position);
        return moves.length > 0 ? playMove(position, moves[roll % moves.length]) : position;
      },
      shuffledBoard(runs, { ...mix, shuffles }, seed),
    ),
  )
  .filter((position) => exhaust(position, 3000) !== undefined);

const trueChance = (position, step) =>
  step === 'shuffle' ? chanceAfterShuffle(position) : exhaust(playMove(position, step)).chance;
const isLegal = (position, step) => legalSteps(position).some((legal) => sameStep(legal, step));

/** Checks a reason by the rules alone. */
function expectTrueReason(start, played, { code, first, better }) {
  expect(better.slice(0, first.length)).toEqual(first);
  const positions = replay(start, better);
  const end = endOf(start, better);
  expect(better.at(-1) === 'shuffle' ? chanceAfterShuffle(end) : Number(cardsHome(end) === 48)).toBe(
    exhaust(start).chance,
  );
  if (code === 'play-on') return expect([played, first.length]).toEqual(['shuffle', 1]);

  // The wrong move stays possible all through `first`, and could be followed by all of it but the last step.
  const [leadUp, ruledOut] = [first.slice(0, -1), first.at(-1)];
  expect(positions.slice(0, first.length).every((position) => isLegal(position, played))).toBe(true);
  const afterMistake = replay(start, [played, ...leadUp]).at(-1);
  if (code === 'shuffle-now') {
    expect(ruledOut).toBe('shuffle');
    return expect(chanceAfterShuffle(afterMistake)).toBeLessThan(chanceAfterShuffle(end));
  }
  if (code === 'needed-here') {
    expect(ruledOut).toEqual({ card: played.card + 1, to: start.cells.indexOf(played.card) + 1 });
    return expect(isLegal(afterMistake, ruledOut)).toBe(false);
  }
  if (code === 'leader-first') {
    expect(ruledOut.card).toBe(played.card - 1);
    return expect(isLegal(positions[first.length], played)).toBe(false);
  }
  expect([rankOf(played.card), rankOf(ruledOut.card)]).toEqual([2, 2]);
  expect(ruledOut.card === played.card).toBe(ruledOut.to !== played.to);
}

describe('on late boards under any rules', () => {
  it('each step stands as an exhaustive search has it, and each worse one has a true reason', () => {
    const seen = new Set();
    const property = fc.property(anyLateBoard, (position) => {
      const best = finish(advising(position, null, 1));
      const { options } = finish(weighingAll(position, { best, options: [] }, 1));
      expect(options.map(({ step }) => step)).toEqual(legalSteps(position));
      const { chance, wins } = exhaust(position);
      for (const { step, standing, reason } of options) {
        const cost = chance - trueChance(position, step);
        const isCostly = cost >= TRIFLE || (wins && cost > 0);
        const allowed = isCostly ? ['costly'] : cost >= TOLERANCE ? ['close'] : cost > 0 ? ['good'] : ['good', 'safe'];
        expect(allowed).toContain(standing);
        seen.add(standing).add(reason?.code);
        if (!isCostly) continue;
        expectTrueReason(position, step, reason);
        expectTrueReason(position, step, finish(checking(position, null, step)).reason);
        expect(explanationText({ position, step, reason }, false)).toMatch(/^\S.*\.$/);
      }
    });
    fc.assert(property, seeded(400));
    expect([...seen]).toEqual(expect.arrayContaining([...REASON_CODES, 'safe', 'good', 'close']));
  });

  it('a line in the order of its payoffs ends the same, and each payoff brings its card home for good', () => {
    let payoffs = 0;
    const property = fc.property(anyLateBoard, (start) => {
      const { line } = solve(start);
      const ordered = byPayoffs(start, line);
      const positions = replay(start, ordered);
      expect(endOf(start, ordered)).toEqual(endOf(start, line));
      expect(ordered.map(formatStep).sort()).toEqual(line.map(formatStep).sort());
      movesIn(ordered).forEach((_, index) => {
        const way = movesToPayoff(positions[index], ordered.slice(index));
        const later = positions.slice(index + way.length, movesIn(ordered).length + 1);
        if (way.length === 0) {
          expect(cardsHome(later.at(-1))).toBeLessThanOrEqual(cardsHome(later[0]));
          return;
        }
        const { card, to } = way.at(-1);
        expect(later.every((position) => position.cells[to] === card && isInRun(position, to))).toBe(true);
        payoffs++;
      });
    });
    fc.assert(property, seeded(200));
    expect(payoffs).toBeGreaterThan(200);
  });
});
