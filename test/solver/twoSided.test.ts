import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import {
  isMistake,
  isWon,
  legalMoves,
  movesIn,
  openingPosition,
  PRESETS,
  playMove,
  RULE_CHOICES,
  rulesFrom,
  shuffleRefusal,
  spelledOut,
} from '../../src/rules/index.ts';
import { Beam } from '../../src/solver/beam.ts';
import { advising, finish, reviewLine, solve } from '../../src/solver/index.ts';
import { shuffledWith } from '../../src/solver/shuffledWith.ts';
import { takeawayText } from '../../src/text/review.ts';
import { seeded } from '../support/games.ts';

const SMALL = { ...PRESETS['free-parking'], top: '7' };

/** Every board that can be reached, by the rules alone. */
function canWin(start) {
  const reached = new Map([[String(start.cells), start]]);
  for (const position of reached.values()) {
    if (isWon(position)) return true;
    for (const next of legalMoves(position).map((move) => playMove(position, move)))
      reached.set(String(next.cells), next);
  }
  return false;
}

function boardsAlong(start, line) {
  const boards = [start];
  for (const move of movesIn(line)) {
    expect(legalMoves(boards.at(-1))).toContainEqual(move);
    boards.push(playMove(boards.at(-1), move));
  }
  return boards;
}

test('under any other rule words its lines are legal and visit no board twice, and its proofs are true', () => {
  const words = Object.fromEntries(
    ['twos', 'gaps', 'suits', 'early'].map((word) => [word, fc.constantFrom(...RULE_CHOICES[word])]),
  );
  const verdicts = new Set();
  const property = fc.property(
    fc.record({ ...words, shuffles: fc.constantFrom(1, 2) }),
    fc.integer({ min: 1, max: 9999 }),
    (chosen, seed) => {
      const start = shuffledWith([seed % 3, 4, 4, 5], rulesFrom({ ...spelledOut(SMALL), ...chosen }), seed);
      const { verdict, line } = solve(start, { positions: 50_000 });
      const boards = boardsAlong(start, line);
      verdicts.add(verdict);
      expect(new Set(boards.map(({ cells }) => String(cells))).size).toBe(boards.length);
      expect(isWon(boards.at(-1))).toBe(verdict === 'win');
      if (line.at(-1) === 'shuffle') expect(shuffleRefusal(boards.at(-1))).toBeUndefined();
      if (verdict === 'no-win') expect(canWin(start)).toBe(false);
    },
  );
  fc.assert(property, seeded(150));
  expect([...verdicts]).toEqual(expect.arrayContaining(['win', 'no-win']));
});

test('hints that find no win come to an end', () => {
  const rules = { ...SMALL, shuffles: 1, twos: 'locked', gaps: 'random' };
  const starts = Array.from({ length: 100 }, (_, seed) => shuffledWith([2, 3, 3, 4], rules, seed + 1));
  const lost = starts.filter((start) => solve(start, { positions: 20_000 }).verdict === 'no-win');
  expect(lost.length).toBeGreaterThan(0);
  for (let position of lost) {
    const seen = new Set();
    for (let answer = finish(advising(position, null, 0)); answer.line.length > 0; ) {
      expect(seen.has(String(position.cells))).toBe(false);
      seen.add(String(position.cells));
      position = playMove(position, answer.line[0]);
      answer = finish(advising(position, { ...answer, line: answer.line.slice(1) }, 0));
    }
  }
});

test('a review says where the last known win slipped away, and blames no move that can be played back', () => {
  const texts = [];
  for (const [deal, length] of [
    [1, 30],
    [2, 30],
    [3, 1],
    [4, 1],
  ]) {
    const [positions, steps] = [[openingPosition(deal, { ...SMALL, shuffles: 0 })], []];
    for (
      let moves = legalMoves(positions[0]);
      steps.length < length && moves.length > 0;
      moves = legalMoves(positions.at(-1))
    ) {
      steps.push(moves[(deal + steps.length * 7) % moves.length]);
      positions.push(playMove(positions.at(-1), steps.at(-1)));
    }
    const review = [...reviewLine(positions, steps)].at(-1);
    for (const { index, step, reason } of review.judgements.filter(isMistake)) {
      const back = { card: step.card, to: positions[index].cells.indexOf(step.card) };
      expect(legalMoves(positions[index + 1])).not.toContainEqual(expect.objectContaining(back));
      expect([reason.code, isWon(boardsAlong(positions[index], reason.better).at(-1))]).toEqual(['unexplained', true]);
    }
    texts.push(takeawayText(review, positions));
  }
  expect(texts).toContainEqual(expect.stringMatching(/^The last win that I found slipped away at move \d+\.$/));
  expect(texts).toContain('I found a way to win from the last board.');
});

test('a beam with time for a quarter of its boards grows narrower, and still gets as deep as wins lie', () => {
  const beam = new Beam(openingPosition(1, PRESETS['free-parking']));
  // Each board takes a millisecond.
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => beam.positions);
  onTestFinished(() => clock.mockRestore());
  let depth = 0;
  const visit = (_runs, _isStuck, line) => (depth = line().length);
  finish(beam.search(400, 40_000, 10_000, { visit, isDone: () => false }));
  expect(depth).toBeGreaterThan(90);
  expect(beam.isExhausted).toBe(false);
});
