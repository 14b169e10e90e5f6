import { describe, expect, it } from 'vitest';
import {
  generator,
  isWon,
  legalMoves,
  openingPosition,
  PRESETS,
  playMove,
  rankOf,
  runLengths,
  shuffleRefusal,
  startOf,
  TWO,
} from '../../src/rules/index.ts';
import { scoresFor } from '../../src/solver/chances.ts';
import { movesOf } from '../../src/solver/round.ts';
import { keyOfRuns } from '../../src/solver/runs.ts';
import { roundOf } from '../../src/solver/solve.ts';
import { finish } from '../../src/solver/work.ts';
import { exhaust, replay, shuffledBoard } from '../support/solver.ts';

const everyEnding = (position) => finish(roundOf(position, {}, { wanted: 'every', thorough: true }));

/** A board some random moves into a round, where a 2 can move. */
function boardWithOpenColumn(rules, roll) {
  for (;;) {
    const runs = [0, 1, 2, 3].map(() => (roll() % 3 === 0 ? 0 : 7 + (roll() % 6)));
    let position = shuffledBoard(runs, rules, 1 + (roll() % 100_000));
    for (let left = roll() % 40; left > 0 && legalMoves(position).length > 0; left--) {
      const moves = legalMoves(position);
      position = playMove(position, moves[roll() % moves.length]);
    }
    if (legalMoves(position).some(({ card }) => rankOf(card) === TWO)) return position;
  }
}

describe('the search with its free 2s in a pool', () => {
  it.each(['spaces', 'addiction'])('reaches just the endings that the rules do, by real moves: %s', (preset) => {
    const roll = generator(11, 0);
    const compared = { win: 0, 'no-win': 0 };
    for (let sample = 0; sample < 150; sample++) {
      const position = boardWithOpenColumn(PRESETS[preset], roll);
      const truth = exhaust(position, 2000);
      if (!truth) continue;
      const { verdict, endings } = everyEnding(position);
      expect([sample, verdict]).toEqual([sample, truth.wins ? 'win' : 'no-win']);
      if (!truth.wins) expect([sample, new Set(endings.lines.keys())]).toEqual([sample, truth.endings]);
      for (const [key, line] of endings.lines) {
        const end = replay(position, movesOf(position, line)).at(-1);
        expect([keyOfRuns(runLengths(end)), isWon(end) || !shuffleRefusal(end)]).toEqual([key, true]);
      }
      compared[verdict]++;
    }
    expect(compared.win).toBeGreaterThan(1);
    expect(compared['no-win']).toBeGreaterThan(40);
  });

  it('works out a line only to an ending that beats those before it, unless every one is wanted', () => {
    function scoresKept(deal, wanted) {
      const position = openingPosition(deal, PRESETS.spaces);
      const { endings } = finish(roundOf(position, { positions: 2000 }, { wanted }));
      return [...endings.lines.keys()].map((key) => scoresFor(position).exact[key]);
    }
    const rises = (scores) => scores.every((score, place) => place === 0 || score > scores[place - 1]);
    const [best, every] = ['best', 'every'].map((wanted) => [1, 2, 3, 4, 5].map((deal) => scoresKept(deal, wanted)));
    expect(best.flat().length).toBeGreaterThan(best.length);
    expect([best.every(rises), every.every(rises)]).toEqual([true, false]);
  });

  it('puts the 2s in order before the last one fills column 1', () => {
    const rows = [
      '2D 3C 4C 5C 6C 7C 8C 9C 10C JC QC KC --',
      '2H 3D 4D 5D 6D 7D 8D 9D 10D JD QD KD --',
      '2C 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH --',
      '-- 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS 2S',
    ];
    const position = startOf({ deal: 1, rules: { ...PRESETS.gaps, twos: 'free' }, board: rows });
    const line = movesOf(position, everyEnding(position).endings.lines.get(keyOfRuns([12, 12, 12, 12])));
    expect(isWon(replay(position, line).at(-1))).toBe(true);
    expect(line).toHaveLength(5);
  });
});
