import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  currentNode,
  decide,
  foldChecked,
  lineTo,
  movesTo,
  phaseIn,
  positionOf,
  summarize,
} from '../../src/game/index.ts';
import {
  formatBoard,
  formatStep,
  legalMoves,
  PRESETS,
  parseMove,
  requestFor,
  resolveMove,
} from '../../src/rules/index.ts';
import {
  makeContinueFragment,
  makeGameFragment,
  makeGameJson,
  makeTextLog,
  readImport,
} from '../../src/share/index.ts';
import { inPlainNotation } from '../../src/text/cards.ts';
import { readErrorText } from '../../src/text/readErrors.ts';
import { anyGame, newGame, play, seeded, unwrap, vector, vectorsAdditions } from '../support/games.ts';

const gameIn = async (text) => foldChecked(unwrap(await readImport(text)).games[0]);
const parking = (words) => play(newGame(1, PRESETS['free-parking']), words);

test.each(vectorsAdditions.games)(
  '$about is played, written and linked as in the vectors',
  async ({ about, log, ...expected }) => {
    const game = await gameIn(log);
    const position = positionOf(game);
    expect({
      phase: phaseIn(game),
      moves: movesTo(currentNode(game)),
      shufflesUsed: position.shufflesUsed,
      board: formatBoard(position),
    }).toEqual(expected);
    expect(lineTo(game).map(formatStep)).toEqual(vector(about).words);
    expect(makeTextLog(game)).toMatch(/^Gaps log v2/);
    for (const form of [makeTextLog(game), `#${makeGameFragment(game)}`, makeGameJson(game)])
      expect(positionOf(await gameIn(form))).toEqual(position);
  },
);

test('each legal move is found again from its request and from its name', () => {
  const property = fc.property(anyGame, (game) => {
    const position = positionOf(game);
    for (const move of legalMoves(position)) {
      expect(resolveMove(position, requestFor(move)).value).toEqual(move);
      expect(resolveMove(position, parseMove(formatStep(move))).value).toEqual(move);
    }
  });
  fc.assert(property, seeded(300));
});

describe('reading a two-sided move', () => {
  const log = (words, rules = 'twos=free early=yes fill=both') => `Gaps log v2\ndeal=1 ${rules}\n${words}\nend`;

  test('needs no + where the card has just that gap', async () => {
    expect(lineTo(await gameIn(log('9S 3D'))).map(formatStep)).toEqual(['9S+', '3D+']);
  });

  test.each([
    [log('9S+ 8S+'), 'Move 2 (8S+) is illegal. 8S+ needs a gap before 9S.'],
    [log('5D'), 'Move 1 (5D) is illegal. 5D needs a gap after 4D or before 6D.'],
    [log('KD+'), 'Move 1 (KD+) is illegal. KD cannot go before another card in this game.'],
    [log('9S+', ''), 'Move 1 (9S+) is illegal. 9S cannot go before another card in this game.'],
  ])('refuses a bad one with its number and cause', async (text, message) => {
    expect(inPlainNotation(readErrorText((await readImport(text)).error))).toBe(message);
  });
});

describe('giving up', () => {
  test('is a loss that stays counted, and Undo takes back only itself', () => {
    const given = parking('9S+ resign');
    expect([phaseIn(given), summarize(given)]).toMatchObject(['lost', { outcome: 'lost', isInPlay: false }]);
    expect(decide(given, { type: 'shuffle' }).error).toEqual({ code: 'resigned' });
    const back = play(given, 'undo');
    expect([phaseIn(back), positionOf(back), summarize(back).outcome]).toEqual(['playing', positionOf(given), 'lost']);
    expect(phaseIn(play(given, 'restart'))).toBe('playing');
  });

  test('at the start of a second attempt does not undo the restart', () => {
    expect(play(parking('9S+ restart resign'), 'undo').attempt).toBe(1);
  });

  test('is only for a two-sided game that has begun', () => {
    for (const game of [newGame(1, PRESETS['free-parking']), play(newGame(2), '9C')])
      expect(decide(game, { type: 'resign' }).ok).toBe(false);
  });

  test('travels in a continue link', async () => {
    const given = parking('9S+ 3D+ resign');
    expect((await gameIn(`#${makeContinueFragment(given, 0)}`)).events).toEqual(given.events);
  });
});
