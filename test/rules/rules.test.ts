import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { currentNode, movesTo, positionOf } from '../../src/game/index.ts';
import * as rules from '../../src/rules/index.ts';
import { anyGame, newGame, play, seeded, vector, vectorGame, vectors } from '../support/games.ts';

describe('the vectors', () => {
  test.each(vectors.decks)('deck $deal, round $round', ({ deal, round, firstOutputs, cards }) => {
    const next = rules.generator(deal, round);
    expect(firstOutputs.map(() => next())).toEqual(firstOutputs);
    expect(rules.deck(deal, round).map(rules.cardName).join(' ')).toBe(cards);
  });

  test.each(vectors.games)('$about', ({ about, phase, moves, shufflesUsed, board }) => {
    const node = currentNode(vectorGame(about));
    expect(rules.formatBoard(node.position)).toEqual(board);
    expect([rules.phaseOf(node.position), movesTo(node), node.position.shufflesUsed]).toEqual([
      phase,
      moves,
      shufflesUsed,
    ]);
  });

  test.each(rules.PRESET_NAMES)('the preset %s', (preset) => {
    const about = preset === 'free-parking' ? 'free parking: random moves and shuffles' : `${preset}: a win`;
    expect(rules.rulesName(vector(about).rules)).toBe(preset);
  });
});

describe('moves', () => {
  const refusal = (game, word) => rules.resolveMove(positionOf(game), rules.parseMove(word)).error?.code;

  test('each refusal names its cause', () => {
    expect(refusal(newGame(1), '8S')).toBe('needs-gap');
    expect(refusal(newGame(1), 'AS')).toBe('ace');
    expect(refusal(newGame(1), '2H/1')).toBe('wrong-row');
    expect(refusal(play(newGame(1), '2H/2'), '2H')).toBe('two-locked');
    expect(refusal(play(newGame(1), '2H/2'), '2S')).toBe('two-needs-gap');
  });

  test('asking for a card and listing the moves agree', () => {
    const agree = (game) => {
      const position = positionOf(game);
      const asked = rules.ALL_CARDS.flatMap((card) =>
        [...rules.ROWS.map((row) => ({ row })), { isBefore: true }].flatMap(
          (where) => rules.resolveMove(position, { card, ...where }).value ?? [],
        ),
      );
      expect([...new Set(asked.map(rules.formatStep))].sort()).toEqual(
        rules.legalMoves(position).map(rules.formatStep).sort(),
      );
    };
    fc.assert(fc.property(anyGame, agree), seeded());
  });
});

describe('setup', () => {
  test.each(['0', '4294967296', '-1', '1.5', '1e3', '', ' 1', 'one'])('"%s" is no deal number', (text) => {
    expect(rules.parseDeal(text)).toEqual(rules.fail({ code: 'bad-deal', value: text }));
  });

  test.each([
    ['jokers=2', 'unknown-word'],
    ['constructor=2', 'unknown-word'],
    ['shuffles=100', 'bad-value'],
    ['shuffles=', 'bad-value'],
    ['twos=maybe', 'bad-value'],
    ['twos=free twos=locked', 'conflicting-word'],
  ])('%s is refused', (words, code) => {
    expect(rules.parseRules(words.split(' ').map((word) => word.split('='))).error.code).toBe(code);
  });

  test('the daily deal is the local date', () => {
    expect(rules.dailyDeal(new Date(2026, 11, 25, 23, 59))).toBe(20261225);
    expect(rules.dayOfDeal(20280229)).toEqual(new Date(2028, 1, 29, 12));
    expect(rules.dayOfDeal(20270229)).toBeUndefined();
  });
});
