import { readdirSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { lineTo, MAX_EVENTS } from '../../src/game/index.ts';
import { MAX_TEXT_BYTES, makeGameFragment, makeTextLog, readImport } from '../../src/share/index.ts';
import { anyGame, fixture, seeded, unwrap, vectorGame, vectors } from '../support/games.ts';
import { anyMutation, gamesRead, outcomeOf, refusalOf, savedAs } from '../support/imports.ts';

const won = vectorGame('gaps: a win');
const log = makeTextLog(won);
const expectWon = async (input) => expect((await gamesRead(input)).map((game) => lineTo(game))).toEqual([lineTo(won)]);
const logsIn = (folder) => readdirSync(new URL(`../fixtures/logs/${folder}`, import.meta.url)).sort();

test.each(vectors.games)('$about is written and read as in the vectors', async ({ about, log, ...expected }) => {
  expect(makeTextLog(vectorGame(about))).toBe(log);
  expect((await gamesRead(log)).map(outcomeOf)).toEqual([expected]);
});

test('any game comes back as its line, shared and without times', async () => {
  const property = fc.asyncProperty(anyGame, async (game) => {
    const [read] = await gamesRead(makeTextLog(game));
    expect([read.deal, read.rules, read.origin, lineTo(read)]).toEqual([game.deal, game.rules, 'shared', lineTo(game)]);
    expect(read.events.every(({ at, clock }) => at === 0 && clock === 0)).toBe(true);
  });
  await fc.assert(property, seeded());
});

describe('tolerance', () => {
  test.each(logsIn('same'))('%s is the same won game', (name) => expectWon(fixture(`logs/same/${name}`)));

  test.each(Object.entries(savedAs))('a log saved as %s', (_, save) => expectWon(save(log)));

  test.each([
    ['a 2 without its row', log.replace('2D/2', '2D')],
    ['spaces around signs', log.replaceAll('=', ' = ').replaceAll('/', ' / ')],
    ['hollow suits', log.replace(/(?<=[\dJQK])H/g, '♡').replace(/(?<=[\dJQK])S/g, '♤')],
    ['semicolons', log.replaceAll(' ', ';')],
    ['a full stop after the end', `I won: "${log.trim()}." Can you?`],
    [
      'a subject that names the header',
      `Subject: Gaps log v1 of my win\n\n${log}\nThat was a Gaps log v1, by the way.`,
    ],
    ['rewrapped quotes', log.replaceAll('\n', ' > ')],
    ['colour codes', log.replaceAll('shuffle ', '\x1b[32mshuffle\x1b[0m ')],
    ['Windows-1252', Buffer.from(`Voilà\n${log.replaceAll(' ', '\u00a0')}`, 'latin1')],
    ['its own link', `https://example.org/#${makeGameFragment(won)}\n\n${log}`],
    ['other links and braces in the prose', `{"hi"} https://example.org/#game=chess #deal=7\n${log}`],
  ])('a log with %s', (_, input) => expectWon(input));

  test('several logs are several games', async () => {
    const games = await gamesRead(vectors.games.map((game) => game.log).join('\nand then\n'));
    expect(games.map(makeTextLog)).toEqual(vectors.games.map((game) => game.log));
  });
});

describe('refusals', () => {
  const reasons = {
    'cut-short.txt': /cut short/,
    'move-5-is-illegal.txt': /^Move 5 \(6C\) is illegal\. 6♣ needs a gap after 5♣/,
    'move-after-the-win.txt': /^Move 117 .*already won/,
    'newer-version.txt': /newer version/,
    'no-deal.txt': /no deal number/,
    'shuffle-while-moves-remain.txt': /shuffle after move 1 .*a move remains/,
    'unknown-rule.txt': /Unknown rule word “jokers”/,
  };
  test.each(logsIn('refused'))('%s', async (name) => {
    expect(reasons).toHaveProperty([name]);
    expect(await refusalOf(fixture(`logs/refused/${name}`))).toMatch(reasons[name]);
  });

  test.each([
    [' \n', /empty/],
    ['Dear Gaps, hello', /No game was found/],
    [new Uint8Array([0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0, 0, 0, 13]), /binary/],
    [log.replace('Gaps log v1', ''), /lacks its first line/],
    [log.replace('deal=2', 'deal=0'), /“0” is not a deal number/],
    [log.replace('deal=2', 'deal=2 deal=3'), /given twice/],
    [log.replace('locked', 'wild'), /Unknown value “wild” for twos/],
    [log.replace('6S', '6X'), /^Move 3 \(“6X”\) is an unknown word/],
    [log + log.replace('end', ''), /^Game 2: .*cut short/],
    [log.replace('end', '') + log, /^Game 1: .*cut short/],
    [`${log}Gaps log v1\n`, /^Game 2: .*cut short/],
    [log.padEnd(MAX_TEXT_BYTES + 1), /too large.*5 MB/],
  ])('case %#', async (input, reason) => expect(await refusalOf(input)).toMatch(reason));

  test('a log cut anywhere after its first word is cut short', async () => {
    for (let end = 4; end < log.length - 1; end++) expect(await refusalOf(log.slice(0, end))).toMatch(/cut short/);
  });

  test('a changed log is refused with a message, or is a legal game', async () => {
    const property = fc.asyncProperty(anyMutation(log), async (text) => {
      const read = await readImport(text);
      if (read.ok) expect(await gamesRead(text)).toHaveLength(1);
      else expect(await refusalOf(text)).toMatch(/^[A-Z“].{15,250}\.$/s);
    });
    await fc.assert(property, seeded(500));
  });
});

test('a game may have 100,000 events and no more', async () => {
  const shuffled = (times) => `Gaps log v1 deal=1 shuffles=unlimited early=yes ${'shuffle '.repeat(times)}end`;
  expect(unwrap(await readImport(shuffled(MAX_EVENTS - 1))).games[0].events).toHaveLength(MAX_EVENTS);
  expect((await readImport(shuffled(MAX_EVENTS))).error).toEqual({ code: 'too-many-events' });
});

test.each([
  ' ',
  '>',
  '> ',
  '=',
  'gaps ',
  'Gaps log v1 ',
  '#game=',
  'game=1 ',
  '#deal=',
  '{ ',
  '"format" ',
  '\u200b',
  '.',
])('the largest text of nothing but %j is refused', async (piece) =>
  expect((await readImport(piece.repeat(MAX_TEXT_BYTES / piece.length))).ok).toBe(false),
);

test('an escape sequence in a refused word is shown as it was typed', async () => {
  expect((await refusalOf('Gaps log v1 deal=2 \\x1b\\u0041 end')).replaceAll('\u2060', '')).toContain('“\\x1b\\u0041”');
});
