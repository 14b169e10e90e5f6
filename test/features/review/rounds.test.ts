import { describe, expect, it } from 'vitest';
import { openingFrame } from '../../../src/features/review/model/moments.ts';
import { roundNote } from '../../../src/features/review/roundNote.ts';
import { lineTo, positionsTo } from '../../../src/game/index.ts';
import { scoreOf } from '../../../src/library/reviewStore.ts';
import { cardsHome, DEFAULT_RULES, PRESETS, phaseOf } from '../../../src/rules/index.ts';
import { chanceAfterShuffle } from '../../../src/solver/chances.ts';
import { finish, reviewing } from '../../../src/solver/index.ts';
import { shortfallOf, takeawayOf } from '../../../src/solver/takeaway.ts';
import { takeawayText } from '../../../src/text/review.ts';
import { shortfallText } from '../../../src/text/rounds.ts';
import { shuffledBoard } from '../../support/solver.ts';
import { unevenLoss } from '../../support/unevenLoss.ts';

it('a loss with 40 of 48 is put down to the suit that was finished, though that round placed more than the coach', () => {
  const game = unevenLoss();
  const positions = positionsTo(game, game.nodes.length - 1);
  const review = finish(reviewing(positions, lineTo(game, game.nodes.length - 1)));
  const round = review.rounds[2];
  const words = 'You finished clubs and left diamonds at 5. A finished run takes its gap out of play.';
  expect([phaseOf(positions.at(-1)), cardsHome(positions.at(-1))]).toEqual(['lost', 40]);
  expect([round.reached > round.par, round.chance < round.coachChance]).toEqual([true, true]);
  expect(review.takeaway).toEqual({ kind: 'level-rows', round: 2 });
  expect(takeawayText(review, positions)).toBe(`After shuffle 2: ${words}`);
  expect(roundNote(review, round, positions)).toContain(words);
  expect(openingFrame(review)).toBe(round.last);
  expect(scoreOf(review).costs).toContainEqual({ habit: 'level', cost: round.coachChance - round.chance });
}, 120_000);

describe('a round beside the coach’s', () => {
  /** The runs are of clubs, diamonds, hearts and spades. */
  function said(runs, coachRuns, rules = DEFAULT_RULES, chances = []) {
    const [own, coach] = [runs, coachRuns].map((lengths, place) => {
      const end = shuffledBoard(lengths, { ...rules, shuffles: 1 }, 1);
      return { end: { ...end, rules }, chance: chances[place] ?? chanceAfterShuffle(end) };
    });
    const round = {
      first: 0,
      last: 1,
      coachLine: [],
      reached: cardsHome(own.end),
      par: cardsHome(coach.end),
      chance: own.chance,
      coachChance: coach.chance,
      shortfall: shortfallOf(own, coach),
    };
    return shortfallText(round, [coach.end, own.end]);
  }

  it.each([
    [[1, 9, 9, 12], [6, 8, 8, 8], 'You finished spades and left clubs at 2. A finished run takes its gap out of play.'],
    [[12, 2, 12, 12], [12, 2, 12, 8], 'You finished spades and left diamonds at 3.'],
    [[0, 9, 9, 12], [6, 8, 8, 8], 'You finished spades and had not started clubs.'],
    [[12, 4, 8, 11], [12, 5, 8, 8], 'You were far ahead in spades and left diamonds at 5. Level runs win more often.'],
    [[5, 5, 5, 5], [9, 9, 9, 9], 'The coach would have placed 16 more.'],
  ])('%j against %j: %s', (runs, coachRuns, words) => expect(said(runs, coachRuns)).toContain(words));

  it('is no shortfall with fewer cards and a better chance', () => {
    expect(said([8, 8, 8, 8], [12, 12, 12, 4])).toBe('');
  });

  it('has only the chances where the runs are level, or where level runs have not been measured', () => {
    const words = 'Your runs left about 20% to win. The coach’s left 60%, with no more cards.';
    expect(said([8, 8, 9, 9], [7, 7, 7, 7], DEFAULT_RULES, [0.2, 0.6])).toBe(words);
    expect(said([1, 9, 9, 12], [6, 8, 8, 8], { ...PRESETS.montana, shuffles: 7 }, [0.2, 0.6])).toBe(words);
  });
});

describe('what cost most', () => {
  const round = (first, shortfall, fall) => ({ first, last: first + 9, shortfall, chance: 0, coachChance: fall });
  const mistake = (index, cost, code, steps = 1) => ({
    index,
    cost,
    sure: true,
    reason: { code, first: Array(steps) },
  });
  const rounds = [round(0, 'cards', 0.5), round(10, 'uneven', 0.25)];

  it('is a mistake, or a round that had cards enough', () => {
    const inLevelRound = mistake(12, 0.125, 'needed-here');
    expect([0.375, 0.125].map((cost) => takeawayOf(rounds, [mistake(3, cost, 'other-two'), inLevelRound]))).toEqual([
      { kind: 'other-two', round: 0 },
      { kind: 'level-rows', round: 1 },
    ]);
    expect(takeawayOf([round(0, null, 0.01)], [])).toBeNull();
  });

  it('is kept by habit: a far reason and small slips want planning', () => {
    const judgements = [
      mistake(1, 0.1, 'needed-here'),
      mistake(2, 0.2, 'needed-here', 6),
      mistake(12, 0.1, 'other-two'),
    ];
    expect(scoreOf({ judgements, rounds: [...rounds, round(20, 'cards', 0.05)] }).costs).toEqual([
      { habit: 'needed-here', cost: 0.1 },
      { habit: 'plan', cost: 0.2 },
      { habit: 'level', cost: 0.25 },
      { habit: 'plan', cost: 0.05 },
    ]);
  });
});
