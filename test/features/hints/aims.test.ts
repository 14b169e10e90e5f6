import { describe, expect, it } from 'vitest';
import { aimText, wayText } from '../../../src/features/hints/aimText.ts';
import { aimOf } from '../../../src/features/hints/model/aims.ts';
import { lineTo, positionOf } from '../../../src/game/index.ts';
import {
  byPayoffs,
  columnOf,
  endOf,
  gapNeed,
  isInRun,
  KING,
  legalMoves,
  MOST_MOVES_AHEAD,
  movesIn,
  movesToPayoff,
  openingPosition,
  PRESETS,
  rankOf,
  sameStep,
  splitAt,
} from '../../../src/rules/index.ts';
import { solve } from '../../../src/solver/index.ts';
import { CARD_IN_SIGNS, cardInSigns } from '../../../src/text/cards.ts';
import { coachMarks } from '../../../src/ui/board/coachMarks.ts';
import { newGame, play } from '../../support/games.ts';

/** Every position along the coach's lines from some openings, with the rest of its line. */
const hints = [PRESETS.gaps, PRESETS.montana, PRESETS.addiction].flatMap((rules) =>
  Array.from({ length: 12 }, (_, index) => openingPosition(index + 1, rules)).flatMap((start) => {
    const line = byPayoffs(start, solve(start, { positions: 5000 }).line);
    return movesIn(line).map((_, index) => ({ position: endOf(start, line.slice(0, index)), line: line.slice(index) }));
  }),
);

const canPlay = (position, move) => legalMoves(position).some((legal) => sameStep(legal, move));

const GAINS = {
  home: ({ after, move }) => isInRun(after, move.to),
  'clears-place': ({ before, after, payoff }) => before.cells[payoff.to] >= 0 && after.cells[payoff.to] < 0,
  'wakes-gap': ({ position, before, after, move }) =>
    gapNeed(position, move.to + 1).kind.startsWith('after') &&
    gapNeed(before, move.to + 1).kind === 'after-gap' &&
    canPlay(after, { card: move.card + 1, to: move.to + 1 }),
  'parks-top': ({ move }) => rankOf(move.card) === KING && columnOf(move.to) === 12,
  'opens-row': ({ before, after, move }) => gapNeed(after, before.cells.indexOf(move.card)).kind === 'any-two',
  frees: ({ position, way, move }) => way.length === 1 || !canPlay(position, move),
};

describe('the aim of a hint', () => {
  it('is near, starts the line, does what it says, and is needed for the payoff', () => {
    const seen = new Set();
    for (const { position, line } of hints) {
      const [aim, toPayoff] = [aimOf(position, line), movesToPayoff(position, line)];
      expect(aim === undefined).toBe(toPayoff.length === 0);
      if (!aim) continue;
      const { way, gain, payoff } = aim;
      const [before, after, move] = [endOf(position, way.slice(0, -1)), endOf(position, way), way.at(-1)];
      expect(way.length).toBeLessThanOrEqual(MOST_MOVES_AHEAD);
      expect(way).toEqual(line.slice(0, way.length));
      expect(gain === 'home').toBe(toPayoff.length === way.length);
      expect(GAINS[gain]({ position, before, after, move, way, payoff }), gain).toBe(true);
      expect(splitAt(position, toPayoff, toPayoff.length - 1)[0]).toContain(move);
      expect(aimText(aim)).toContain(cardInSigns(move.card));
      expect(aimText(aim)).toContain(cardInSigns(payoff.card));
      for (const { card } of way) expect(wayText(aim, way[0], false)).toContain(cardInSigns(card));
      seen.add(gain);
    }
    expect([...seen].sort()).toEqual(Object.keys(GAINS).sort());
  });

  it('counts as many moves as its sentence names and its cards number', () => {
    const deal29 = play(newGame(29, { ...PRESETS.gaps, twos: 'free', gaps: 'random' }), '8D 10S');
    const twice = { position: positionOf(deal29), line: lineTo(play(deal29, '8H 2D/3 3D 2D/4')).slice(2) };
    for (const { position, line } of [twice, ...hints]) {
      const aim = aimOf(position, line);
      if (!aim || aim.way.length === 1) continue;
      const count = Number(aimText(aim).match(/ (?:in|of) (\d) moves/)[1]);
      const marks = coachMarks(position, { moves: aim.way, isPlayable: true, goal: aim.way.at(-1) });
      const badges = [...marks.values()].flatMap(({ badge }) => badge ?? []);
      expect(badges.sort()).toEqual([...'1234'].slice(0, count));
      expect(wayText(aim, line[0], false).match(CARD_IN_SIGNS)).toHaveLength(count);
    }
  });

  it('never says that a 2 starts a run when it leaves one', () => {
    const moved = hints.filter(({ position, line }) => {
      const payoff = aimOf(position, line)?.payoff;
      return payoff && rankOf(payoff.card) === 2 && columnOf(position.cells.indexOf(payoff.card)) === 0;
    });
    expect(moved.length).toBeGreaterThan(5);
    for (const { position, line } of moved) {
      const aim = aimOf(position, line);
      expect(`${aimText(aim)} ${wayText(aim, line[0], false)}`).not.toMatch(/starts? a run/);
    }
  });

  it('names the run in a whole sentence', () => {
    const words = hints.flatMap(({ position, line }) => wayText(aimOf(position, line), line[0], false));
    expect(words).toContainEqual(expect.stringMatching(/, then .+, opens the way for \w+. to join its run\.$/));
  });
});

describe('the marks of a way', () => {
  const position = openingPosition(2, PRESETS.gaps);
  const cards = position.cells.filter((card) => card >= 0 && rankOf(card) > 2);
  const gap = position.cells.indexOf(-1);
  const movesOf = (count) => cards.slice(0, count).map((card) => ({ card, to: gap }));
  const marksFor = (moves, wrong = undefined) => {
    const marks = coachMarks(position, { moves, isPlayable: true, goal: moves.at(-1), wrong });
    return cards.flatMap((card) => marks.get(position.cells.indexOf(card)) ?? []);
  };

  it('count without a jump, and a far goal has a star', () => {
    expect(marksFor(movesOf(4)).map(({ badge }) => badge)).toEqual([...'1234']);
    expect(marksFor(movesOf(12)).map(({ badge }) => badge)).toEqual([...'1234★']);
  });

  it('are put into words', () => {
    const notes = marksFor(movesOf(12), movesOf(13).at(-1)).map(({ note }) => note);
    expect(notes.slice(3)).toEqual([
      'step 4 of 12',
      expect.stringMatching(/^step 12 of 12, wanted at row \d, column \d+$/),
      'should wait',
    ]);
    const [first, second] = movesOf(2);
    expect(marksFor([first, second, first], second)).toMatchObject([
      { badge: '1·3', note: expect.stringMatching(/^step 1 of 3, step 3 of 3, wanted/) },
      { badge: '2', note: 'step 2 of 3, should wait' },
    ]);
  });
});
