import { describe, expect, it } from 'vitest';
import { positionsTo } from '../../../src/game/index.ts';
import { parseMove } from '../../../src/rules/index.ts';
import { inPlainNotation } from '../../../src/text/cards.ts';
import { takeawayText } from '../../../src/text/review.ts';
import { vectorGame } from '../../support/games.ts';

const positionsOf = (game) => positionsTo(game, game.nodes.length - 1);
const [won, lost] = ['gaps: a win', 'gaps: a loss'].map((about) => positionsOf(vectorGame(about)));
const even = { chance: 0.5, settled: true, proven: false };
const hopeless = { chance: 0, settled: true, proven: true };
const wholeGame = (more) => [{ first: 0, last: 999, ended: true, shortfall: null, ...more }];
const mistake = (more) => ({
  index: 82,
  step: parseMove('10H'),
  cost: 0.4,
  sure: true,
  losesWin: true,
  reason: { code: 'leader-first' },
  ...more,
});
const said = (positions, review) =>
  inPlainNotation(
    takeawayText(
      {
        evaluations: positions.map(() => even),
        judgements: [],
        rounds: wholeGame(),
        takeaway: null,
        accuracy: 100,
        ...review,
      },
      positions,
    ),
  );

describe('what is learned from a game', () => {
  it.each([
    [won, {}, 'Move 81 missed a win with fewer shuffles. 10H should have waited.'],
    [lost, { index: 4 }, 'A win slipped away at move 5. 10H should have waited.'],
    [won, { losesWin: false, reason: { code: 'other-two' } }, 'Move 81 cost the most. Try the 2s in other places.'],
    [won, { losesWin: false, reason: { code: 'shuffle-now' } }, 'Move 81 cost the most. It was time to shuffle.'],
    [won.slice(0, 90), {}, 'Move 81 cost the most. 10H should have waited.'],
    [won, { sure: false }, 'Move 81 probably cost the most.'],
    [lost, { index: 4, step: 'shuffle' }, 'Shuffle 1 came too soon.'],
  ])('is its costliest mistake: %#', (positions, more, text) => {
    const judgements = [mistake({ index: 1, cost: 0.1 }), mistake(more)];
    expect(said(positions, { judgements, takeaway: { kind: judgements[1].reason.code, round: 0 } })).toBe(text);
  });

  it('never sets cards that changed nothing beside a perfect accuracy', () => {
    expect(said(won, { rounds: wholeGame({ reached: 6, par: 15 }) })).toBe('The coach found no mistake.');
    expect(said(won, { rounds: wholeGame({ shortfall: 'cards' }), accuracy: null })).toBe(
      'No big mistake, only small slips.',
    );
  });

  it('blames the cards where nothing could have won', () => {
    const { shufflesUsed } = lost.at(-1);
    const evaluations = lost.map((position) => (position.shufflesUsed === shufflesUsed ? hopeless : even));
    expect(said(lost, { evaluations })).toBe(
      'The coach found no mistake. After the last shuffle there was no way to win.',
    );
    expect(said(lost, { evaluations: lost.map(() => hopeless) })).toBe('There was no way to win this deal.');
  });
});
