import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  byPayoffs,
  cardsHome,
  cellAt,
  DEFAULT_RULES,
  endOf,
  formatStep,
  GAP,
  gapNeed,
  isInRun,
  isWon,
  legalMoves,
  legalSteps,
  movesIn,
  movesToPayoff,
  parseCard,
  playMove,
  playStep,
  REASON_CODES,
  rankOf,
  rowOf,
  runLength,
  sameStep,
  shapeOf,
} from '../../src/rules/index.ts';
import { reasonFor, TOLERANCE, TRIFLE } from '../../src/solver/answers.ts';
import { chanceAfterShuffle } from '../../src/solver/chances.ts';
import { advising, checking, finish, solve, weighingAll } from '../../src/solver/index.ts';
import { inPlainNotation } from '../../src/text/cards.ts';
import { explanationText, reasonText } from '../../src/text/reasons.ts';
import { seeded } from '../support/games.ts';
import { afterRandomMoves, exhaust, MIXES_OF_EVERY_SIZE, replay, shuffledBoard } from '../support/solver.ts';

/** A board that is small enough to search exhaustively, some random moves into its round. */
const anyLateBoard = fc
  .record({
    mix: fc.constantFrom(...MIXES_OF_EVERY_SIZE),
    shuffles: fc.constantFrom(0, 1),
    runs: fc.constantFrom([7, 8, 8, 9], [0, 10, 11, 11], [0, 0, 12, 12], [5, 9, 10, 10]),
    seed: fc.integer({ min: 1, max: 1e6 }),
    rolls: fc.array(fc.nat(99), { maxLength: 8 }),
  })
  .map(({ mix, shuffles, runs, seed, rolls }) =>
    afterRandomMoves(shuffledBoard(runs, { ...mix, shuffles }, seed), rolls),
  )
  .filter((position) => exhaust(position, 3000) !== undefined);

const trueChance = (position, step) =>
  step === 'shuffle' ? chanceAfterShuffle(position) : exhaust(playMove(position, step)).chance;
const isLegal = (position, step) => legalSteps(position).some((legal) => sameStep(legal, step));

/** Checks a reason by the rules alone. */
function expectTrueReason(start, played, { code, first, better, shuffleChances }) {
  expect(better.slice(0, first.length)).toEqual(first);
  const positions = replay(start, better);
  const end = endOf(start, better);
  expect(better.at(-1) === 'shuffle' ? chanceAfterShuffle(end) : Number(isWon(end))).toBe(exhaust(start).chance);
  if (code === 'play-on') return expect([played, first.length]).toEqual(['shuffle', 1]);

  // The wrong move stays possible all through `first`, and could be followed by all of it but the last step.
  const [leadUp, ruledOut] = [first.slice(0, -1), first.at(-1)];
  expect(positions.slice(0, first.length).every((position) => isLegal(position, played))).toBe(true);
  const afterMistake = replay(start, [played, ...leadUp]).at(-1);
  if (code === 'shuffle-now') {
    expect(ruledOut).toBe('shuffle');
    expect(shuffleChances).toEqual({ without: chanceAfterShuffle(end), with: chanceAfterShuffle(afterMistake) });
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

/** What a sentence about a 2 or a shuffle claims, and how the better line's positions bear that out. */
const CLAIMS = {
  '(2.) leaves a gap for (\\w+)': ({ before, later }, two, card) =>
    later.some(({ cells }) => cells[before.cells.indexOf(two)] === card),
  'Row \\d is wanted for (2.)': ({ played, later }, two) => later.some(({ cells }) => cells[played.to] === two),
  'The run can grow to (\\w+)': ({ wanted, end }, last) =>
    end.cells[wanted.to] === wanted.card && runLength(end, rowOf(wanted.to)) === last - wanted.card + 1,
  '(3.) can follow (2.) there': ({ wanted, later }, three, two) =>
    later.some(({ cells }) => cells[wanted.to] === two && cells[wanted.to + 1] === three),
  '(2.) only waits there': ({ wanted, later }, two) => later.some(({ cells }) => cells[wanted.to] !== two),
  '(2.) then stays there for the shuffle': ({ wanted, last }, two) =>
    last.shufflesUsed === 1 && last.cells[wanted.to] === two,
  'breaks up a run': ({ played, end }) => cardsHome(playMove(end, played)) < cardsHome(end),
  'gap is dead after the shuffle': ({ played, end }) => {
    const shuffled = playStep(playMove(end, played), 'shuffle', 1);
    const gap = cellAt(rowOf(played.to), shapeOf(end.rules).fullRun);
    return shuffled.cells[gap] === GAP && gapNeed(shuffled, gap).kind === 'after-top';
  },
  'keeps that gap open': ({ played, last }) =>
    last.cells[played.to] === GAP && gapNeed(last, played.to).kind === 'any-two',
  'a longer run is not always better': ({ played, end }) => isInRun(playMove(end, played), played.to),
  'would shuffle with (\\w+) where it is': ({ start, end }, card) =>
    start.cells.indexOf(card) === end.cells.indexOf(card),
};

/** Checks each claim in the words of a reason, and returns those that it made. */
function expectTrueWords(start, played, reason) {
  const text = inPlainNotation(reasonText({ position: start, step: played, reason }, false));
  const [positions, count] = [replay(start, reason.better), reason.first.length];
  const later = positions.slice(count, movesIn(reason.better).length + 1);
  const [before, wanted, end, last] = [
    positions[count - 1],
    reason.first.at(-1),
    endOf(start, reason.better),
    positions.at(-1),
  ];
  const made = Object.keys(CLAIMS).filter((claim) => text.match(claim));
  for (const claim of made) {
    const cards = text
      .match(claim)
      .slice(1)
      .map((name) => parseCard(name));
    expect(CLAIMS[claim]({ start, played, before, wanted, later, end, last }, ...cards), text).toBe(true);
  }
  expect(made, text).not.toEqual([]);
  return made;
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
        if (reason.code !== 'other-two' && reason.code !== 'shuffle-now') continue;
        for (const claim of expectTrueWords(position, step, reason)) seen.add(claim);
      }
    });
    fc.assert(property, seeded(700));
    expect([...seen]).toEqual(expect.arrayContaining([...REASON_CODES, 'safe', 'good', 'close']));
    expect([...seen]).toEqual(expect.arrayContaining(Object.keys(CLAIMS).slice(0, 3)));
  });

  it('a card that is better left out of its run is explained by what the shuffle does, with both chances', () => {
    const seen = new Set();
    for (const gaps of ['after-run', 'random']) {
      for (let seed = 1; seed <= 60; seed++) {
        const runs = seed % 2 ? [6, 11, 12, 12] : [0, 0, 1, 1];
        const position = shuffledBoard(runs, { ...DEFAULT_RULES, shuffles: 1, early: 'yes', gaps }, seed);
        for (const step of legalMoves(position)) {
          const reason = reasonFor(position, step, ['shuffle']);
          for (const claim of expectTrueWords(position, step, reason)) seen.add(claim);
          const [own, moved] = [position, playMove(position, step)].map((end) =>
            Math.round(chanceAfterShuffle(end) * 100),
          );
          const figures = reasonText({ position, step, reason }, false)
            .match(/\d+(?=%)/g)
            ?.map(Number);
          if (own > moved && own < 100 && moved > 0) expect(figures).toEqual([own, moved]);
          else if (own <= moved) expect(figures).toBeUndefined();
        }
      }
    }
    expect([...seen].sort()).toEqual(Object.keys(CLAIMS).slice(-4).sort());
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
