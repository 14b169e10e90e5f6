import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { commandFor, hash, lineTo, NO_TIME, perform, positionOf } from '../../src/game/index.ts';
import { DEFAULT_RULES, legalMoves, MAX_DEAL, PRESETS } from '../../src/rules/index.ts';
import { cleanAddress } from '../../src/share/cleanAddress.ts';
import { isDealFragment, parseDealFragment } from '../../src/share/dealLink.ts';
import { makeDealFragment, makeGameFragment, makeTextLog, readImport } from '../../src/share/index.ts';
import { anyDeal, anyGame, anyRules, newGame, seeded, unwrap, vectorGame, vectors } from '../support/games.ts';
import { gamesRead, outcomeOf, refusalOf, savedAs } from '../support/imports.ts';

const ADDRESS = 'https://example.org/gaps/#';
const wrappings = [
  (fragment) => fragment,
  (fragment) => `#${fragment}\n`,
  (fragment) => `Try ${fragment}, it is good`,
  (fragment) => `Try <${ADDRESS}${fragment}>.`,
  (fragment) => `Look (${ADDRESS}${fragment})!`,
  (fragment) => `Did you see ${ADDRESS}${fragment}?`,
  (fragment) => `[${ADDRESS}${fragment}](${ADDRESS}${fragment})`,
  (fragment) => `${ADDRESS}${fragment}`.toUpperCase(),
  (fragment) => encodeURIComponent(ADDRESS + fragment),
  ...Object.values(savedAs).map((save) => (fragment) => save(ADDRESS + fragment)),
];

describe('deal links', () => {
  test('name only the words that differ from the defaults', () => {
    expect(makeDealFragment(1, DEFAULT_RULES)).toBe('deal=1');
    expect(makeDealFragment(1, PRESETS.montana)).toBe('deal=1&shuffles=2&twos=free');
  });

  test('come back as they were made, however they are wrapped', async () => {
    const property = fc.asyncProperty(anyDeal, anyRules, async (deal, rules) => {
      const fragment = makeDealFragment(deal, rules);
      expect(unwrap(parseDealFragment(fragment))).toEqual({ deal, rules });
      for (const wrap of wrappings)
        expect(unwrap(await readImport(wrap(fragment)))).toEqual({ kind: 'deal', deal, rules });
    });
    await fc.assert(property, seeded(30));
  });

  test.each(['#TWOS=Free&Deal=1&shuffles=2', '#deal%3D1%26shuffles=%32&amp;twos=free&'])('%s is read', (sent) => {
    const fragment = cleanAddress(sent).slice(1);
    expect(isDealFragment(fragment)).toBe(true);
    expect(unwrap(parseDealFragment(fragment))).toEqual({ deal: 1, rules: PRESETS.montana });
  });

  test.each(['', '#/history', '#/history?deal=1', 'game=1abc', 'ideal=1', '%'])('%j is not one', (fragment) => {
    expect(isDealFragment(cleanAddress(fragment).slice(1))).toBe(false);
  });

  test.each([
    ['#deal=', /not a deal number/],
    ['#deal=-1', /“-1” is not a deal number/],
    ['#deal=1.5', /“1.5” is not a deal number/],
    [`#deal=${MAX_DEAL + 1}`, /not a deal number/],
    ['#deal=1&shuffles=100', /Unknown value “100”/],
    ['#deal=1&jokers=2', /Unknown rule word/],
    ['#deal=1 or #deal=2', /several deals/],
  ])('%s is refused', async (input, reason) => expect(await refusalOf(input)).toMatch(reason));
});

describe('game links', () => {
  const won = vectorGame('gaps: a win');
  const fragment = makeGameFragment(won);
  const codeStart = 'game='.length;

  test.each(vectors.games)('$about comes back', async ({ about, log, ...expected }) => {
    expect((await gamesRead(makeGameFragment(vectorGame(about)))).map(outcomeOf)).toEqual([expected]);
  });

  test('any game gives the same record as its text log, in letters and digits', async () => {
    const property = fc.asyncProperty(anyGame, async (game) => {
      expect(makeGameFragment(game)).toMatch(/^game=[a-z\d]+$/);
      const { games } = unwrap(await readImport(makeTextLog(game)));
      expect(unwrap(await readImport(makeGameFragment(game)))).toEqual({ kind: 'games', form: 'link', games });
    });
    await fc.assert(property, seeded());
  });

  test('are found however they are wrapped, or broken across lines', async () => {
    const broken = `> ${ADDRESS}${fragment.slice(0, 30)}\r\n> ${fragment.slice(30)}\r\nBye`;
    for (const input of [broken, ...wrappings.map((wrap) => wrap(fragment))]) {
      expect((await gamesRead(input)).map((game) => lineTo(game))).toEqual([lineTo(won)]);
    }
  });

  test('150 moves fit in 300 characters, even with a shuffle after each', async () => {
    let game = newGame(MAX_DEAL, { ...PRESETS.addiction, shuffles: 'unlimited' });
    for (let moves = 0; moves < 150; ) {
      // Moving the 2s out of the way keeps runs from growing, so the game goes on.
      const move = legalMoves(positionOf(game)).find(({ to }) => to % 13 > 1);
      if (move) moves++;
      for (const step of move ? [move, 'shuffle'] : ['shuffle'])
        game = unwrap(perform(game, commandFor(step), NO_TIME));
    }
    expect(`#${makeGameFragment(game)}`.length).toBeLessThanOrEqual(300);
    expect(lineTo((await gamesRead(makeGameFragment(game)))[0])).toEqual(lineTo(game));
  });

  test('one cut at any point is cut short', async () => {
    for (let end = 1; end < fragment.length; end++) {
      expect((await readImport(ADDRESS + fragment.slice(0, end))).error).toEqual({ code: 'cut-short', form: 'link' });
    }
  });

  test('one with any character changed, added or lost is damaged', async () => {
    for (let at = codeStart; at < fragment.length; at++) {
      const [before, after] = [ADDRESS + fragment.slice(0, at), fragment.slice(at + 1)];
      const others = Array.from('0123456789abcdefghijklmnopqrstuvwxyz-_').filter((sign) => sign !== fragment[at]);
      const changed = others.flatMap((sign) => [before + sign + after, before + sign + fragment[at] + after]);
      for (const input of after ? [...changed, before + after] : changed.filter((link) => !/[-_]$/.test(link))) {
        expect((await readImport(input)).error, input).toEqual({ code: 'damaged-link' });
      }
    }
  });

  const sealed = (digits) => `#game=${digits}${(hash(digits) % 32 ** 6).toString(32).padStart(6, '0')}z`;

  test('a newer version is told from damage', async () =>
    expect(await refusalOf(sealed('3abc'))).toMatch(/newer version/));

  test('any digits under a good checksum are a legal game or damaged', async () => {
    const digits = fc.string({ unit: fc.constantFrom(...'0123456789abcdefghijklmnopqrstuv') });
    const property = fc.asyncProperty(
      fc.constantFrom('1', '2', '2000000860001', fragment.slice(codeStart, 16)),
      digits,
      async (start, rest) => {
        const link = sealed(start + rest);
        if ((await readImport(link)).ok) expect(await gamesRead(link)).toHaveLength(1);
        else expect(await refusalOf(link)).toMatch(/damaged|rule from a newer version/);
      },
    );
    await fc.assert(property, seeded(300));
  });
});
