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
const round = (reached, par, ended = true) => ({ reached, par, ended });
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
      { evaluations: positions.map(() => even), judgements: [], rounds: [], accuracy: 100, ...review },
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
    expect(said(positions, { judgements: [mistake({ index: 1, cost: 0.1 }), mistake(more)] })).toBe(text);
  });

  it.each([
    [[round(6, 10), round(20, 22)], 'Before the first shuffle, the coach would have placed 4 more.'],
    [[round(6, 7), round(20, 25), round(26, 40, false)], 'After shuffle 1, the coach would have placed 5 more.'],
    [[round(6, 8)], 'The coach would have placed 2 more.'],
    [[round(9, 7), round(48, 48)], 'The coach found no mistake.'],
  ])('is otherwise where the coach would have done better: %#', (rounds, text) => {
    expect(said(won, { rounds })).toBe(text);
  });

  it('blames the cards where nothing could have won', () => {
    const { shufflesUsed } = lost.at(-1);
    const evaluations = lost.map((position) => (position.shufflesUsed === shufflesUsed ? hopeless : even));
    expect(said(lost, { evaluations })).toBe('After the last shuffle there was no way to win.');
    expect(said(lost, { evaluations: lost.map(() => hopeless), rounds: [round(6, 8)] })).toBe(
      'There was no way to win this deal.',
    );
  });
});
