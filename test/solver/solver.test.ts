import { describe, expect, it } from 'vitest';
import {
  DEFAULT_RULES,
  formatRules,
  formatStep,
  generator,
  openingPosition,
  PRESET_NAMES,
  PRESETS,
  playMove,
  runLengths,
  startOf,
} from '../../src/rules/index.ts';
import { Board } from '../../src/solver/board.ts';
import { chanceAfterShuffle, scoresFor } from '../../src/solver/chances.ts';
import { Endings } from '../../src/solver/endings.ts';
import { ExploringOrdering } from '../../src/solver/exploring.ts';
import { solve } from '../../src/solver/index.ts';
import { PooledBoard } from '../../src/solver/pooledBoard.ts';
import { everyRuns, keyOfRuns } from '../../src/solver/runs.ts';
import { Search } from '../../src/solver/search.ts';
import { answerFrom, HINT_EFFORT, roundOf } from '../../src/solver/solve.ts';
import { variedWeights } from '../../src/solver/weights.ts';
import { finish } from '../../src/solver/work.ts';
import { ONE_SIDED_PRESETS } from '../support/games.ts';
import {
  afterRandomMoves,
  exhaust,
  expectSoundAnswer,
  MIXES_OF_EVERY_SIZE,
  replay,
  shuffledBoard,
} from '../support/solver.ts';

const SMALL = { positions: 5000 };
const cardsInRuns = (position) => runLengths(position).reduce((sum, length) => sum + length);

describe('against an exhaustive search', () => {
  const mixes = MIXES_OF_EVERY_SIZE.map((mix) => ({ shuffles: 2, ...mix }));

  it.each(mixes.map((rules) => [formatRules(rules), rules]))('has its verdict and best ending: %s', (_, rules) => {
    const roll = generator(7, 0);
    const compared = { win: 0, 'no-win': 0 };
    for (let seed = 1; seed <= 70; seed++) {
      // Some rows have no run, so that 2s have to find a first column.
      const runs = [roll() % 4, roll() % 13, 4 + (roll() % 9), 6 + (roll() % 7)];
      // A short board can nearly always be won, until some moves are made at random.
      const rolls = Array.from({ length: rules.top && seed % 2 ? 12 : 0 }, roll);
      const position = afterRandomMoves(shuffledBoard(runs, rules, seed), rolls);
      const truth = exhaust(position, 1500);
      if (!truth) continue;
      const round = finish(roundOf(position, {}, { thorough: true }));
      const answer = answerFrom(position, round);
      expectSoundAnswer(position, answer);
      expect([seed, answer.verdict, answer.chance]).toEqual([seed, truth.wins ? 'win' : 'no-win', truth.chance]);
      expect(round.settled).toBe(true);
      compared[answer.verdict]++;
    }
    expect(compared.win).toBeGreaterThan(1);
    expect(compared['no-win']).toBeGreaterThan(10);
  });

  it('has its verdict in the orders that later attempts use', () => {
    const verdicts = new Set();
    for (let seed = 1; seed <= 100; seed++) {
      const position = shuffledBoard(
        [seed % 4, 5, 7, 9],
        PRESETS[ONE_SIDED_PRESETS[seed % ONE_SIDED_PRESETS.length]],
        seed,
      );
      const truth = exhaust(position, 1500);
      if (!truth) continue;
      const endings = new Endings(scoresFor(position), 'any');
      const board = position.rules.twos === 'free' ? new PooledBoard(position) : new Board(position);
      const search = new Search(board, endings, false, new ExploringOrdering(variedWeights(seed)));
      const verdict = finish(search.seekWin({ positions: 100_000, deadline: Number.POSITIVE_INFINITY }));
      expect([seed, verdict]).toEqual([seed, truth.wins ? 'win' : 'no-win']);
      verdicts.add(verdict);
    }
    expect(verdicts.size).toBe(2);
  });

  it('never says no-win on the way along a winning line', () => {
    for (const preset of PRESET_NAMES) {
      const starts = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => shuffledBoard([0, 3, 4, 5], PRESETS[preset], seed));
      const wins = starts.map((start) => [start, solve(start, SMALL)]).filter(([, { verdict }]) => verdict === 'win');
      const along = wins.flatMap(([start, { line }]) => replay(start, line).filter((_, index) => index % 5 === 0));
      expect(along.length).toBeGreaterThan(0);
      expect(along.map((position) => solve(position, SMALL).verdict)).not.toContain('no-win');
    }
  });
});

describe('an answer', () => {
  it.each([0, 1, 99, 'unlimited'])('ends the round from an opening under every mix, with shuffles=%s', (shuffles) => {
    MIXES_OF_EVERY_SIZE.forEach((mix, index) => {
      const position = openingPosition(index + 1, { shuffles, ...mix });
      expectSoundAnswer(position, solve(position, SMALL));
    });
  });

  it.each([{ positions: 0 }, { ms: 0 }])('is unknown, but still a whole line, with no effort: %o', (effort) => {
    const position = openingPosition(1, PRESETS.montana);
    const answer = solve(position, effort);
    expect(answer.verdict).toBe('unknown');
    expectSoundAnswer(position, answer);
  });

  it('is the same each time, whatever was searched in between', () => {
    const first = solve(openingPosition(3, DEFAULT_RULES), SMALL);
    solve(openingPosition(4, PRESETS.addiction), SMALL);
    expect(solve(openingPosition(3, DEFAULT_RULES), SMALL)).toEqual(first);
  });

  it('has no move for a won, a stuck or a lost position', () => {
    const won = shuffledBoard([12, 12, 12, 12], PRESETS.addiction, 1);
    expect(solve(won)).toEqual({ verdict: 'win', line: [], chance: 1, worth: 1, settled: true });
    expect(solve(openingPosition(2775, DEFAULT_RULES))).toMatchObject({ verdict: 'no-win', line: ['shuffle'] });
    const lost = openingPosition(2775, { ...DEFAULT_RULES, shuffles: 0 });
    expect(solve(lost)).toMatchObject({ verdict: 'no-win', line: [], chance: 0 });
  });

  it('only extends runs when that is enough, and picks the right row for each 2', () => {
    const rows = [
      '-- 3C 4C 5C 6C 7C 8C 9C 10C JC QC KC 2D',
      '-- 3D 4D 5D 6D 7D 8D 9D 10D JD QD KD 2C',
      '2H 3H 4H 5H 6H 7H 8H 9H 10H JH -- KH QS',
      '2S 3S 4S 5S 6S 7S 8S 9S 10S JS -- KS QH',
    ];
    const { line } = solve(startOf({ deal: 1, rules: { ...PRESETS.gaps, twos: 'free' }, board: rows }));
    expect(line.map(formatStep).sort()).toEqual(['2C/1', '2D/2', 'QH', 'QS']);
  });

  it('shuffles with moves left where the rules allow, and plays no move that leaves the runs as they were', () => {
    const answers = Array.from({ length: 30 }, (_, seed) => shuffledBoard([5, 6, 7, 8], PRESETS.addiction, seed + 1))
      .map((position) => ({ position, ...solve(position, SMALL) }))
      .filter(({ verdict, line }) => verdict !== 'win' && line.length > 1);
    expect(answers.length).toBeGreaterThan(3);
    for (const { position, line } of answers) {
      const [before, end] = [-2, -1].map((cut) => line.slice(0, cut).reduce(playMove, position));
      expect(cardsInRuns(end)).not.toBe(cardsInRuns(before));
    }
  });
});

describe('with free 2s', () => {
  it('wins many Montana openings with a tenth of a hint’s effort', () => {
    const openings = Array.from({ length: 30 }, (_, index) => openingPosition(200_001 + index, PRESETS.montana));
    const wins = openings.filter((position) => solve(position, { positions: 40_000 }).verdict === 'win');
    expect(wins.length).toBeGreaterThanOrEqual(12);
  });

  it('finds the win in a wide opening where a shuffle is allowed at once', () => {
    const position = openingPosition(55, PRESETS.addiction);
    const answer = solve(position, { positions: HINT_EFFORT.positions });
    expect(answer.verdict).toBe('win');
    expectSoundAnswer(position, answer);
  });

  it('reports the effort that it spent in the units of its limit', () => {
    const { verdict, positions } = finish(roundOf(openingPosition(55, PRESETS.addiction), { positions: 10_000 }));
    expect(verdict).toBe('unknown');
    expect(positions).toBeGreaterThan(9500);
    expect(positions).toBeLessThan(10_050);
  });
});

describe('the table of chances', () => {
  const chance = (runs, shuffles) => chanceAfterShuffle(shuffledBoard(runs, { ...DEFAULT_RULES, shuffles }, 1));

  it('has one key for each set of run lengths, in any order', () => {
    everyRuns(12).forEach(([a, b, c, d], key) => {
      expect([keyOfRuns([a, b, c, d]), keyOfRuns([d, a, c, b]), keyOfRuns([c, d, b, a])]).toEqual([key, key, key]);
    });
  });

  it('prefers even runs to a few long ones', () => {
    expect(chance([6, 6, 6, 6], 2)).toBeGreaterThan(chance([1, 1, 12, 12], 2) + 0.3);
  });

  it('rises with each shuffle left, from none to certain', () => {
    const chances = [0, 1, 2, 3, 4, 5, 20, 'unlimited'].map((shuffles) => chance([2, 4, 7, 9], shuffles));
    expect(chances).toEqual([...new Set(chances)].sort((a, b) => a - b));
    expect([chances[0], chances.at(-1)]).toEqual([0, 1]);
  });
});
