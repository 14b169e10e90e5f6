import { readdirSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { answerText } from '../../src/cli/solve.ts';
import {
  DEFAULT_RULES,
  formatBoard,
  formatPosition,
  openingPosition,
  PRESETS,
  startOf,
} from '../../src/rules/index.ts';
import { readImport } from '../../src/share/index.ts';
import { inPlainNotation } from '../../src/text/cards.ts';
import { readErrorText } from '../../src/text/readErrors.ts';
import { anyDeal, anyRules, fixture, seeded, unwrap } from '../support/games.ts';
import { anyMutation } from '../support/imports.ts';

const opening = openingPosition(1, DEFAULT_RULES);
const rows = formatBoard(opening);
const text = rows.join('\n');
const csv = rows.map((row) => row.replaceAll('--', '').replaceAll(' ', ','));

const positionsIn = async (input) => unwrap(await readImport(input)).boards.map(startOf);
const causeOf = async (input) => inPlainNotation(readErrorText((await readImport(input)).error));

describe('a bare board', () => {
  test.each(readdirSync('test/fixtures/boards/same'))('%s is the opening of deal 1', async (name) => {
    expect(await positionsIn(fixture(`boards/same/${name}`))).toEqual([opening]);
  });

  test.each([
    ['among prose', `Hi Ann, as I said: a hard one.\n\n${text}\n\n-- \nSent from my phone`],
    ['after a remark on its first line', `Look at this: ${text}`],
    ['under a deal number as its heading', `deal=7\n${text}`],
    ['in quoted mail', text.replace(/^/gm, '> ')],
    ['with labelled rows', rows.map((row, index) => `Row ${index + 1}: ${row}`).join('\n')],
    ['with a card on each line', text.replaceAll(' ', '\n')],
    ['wrapped by mail', rows.join(' ').replace(/(.{60,}?) /g, '$1\n')],
    ['with underscores', text.replaceAll('--', '_')],
    ['with commas that trail', rows.map((row) => `${row.replaceAll(' ', ', ')},`).join('\n')],
    [
      'as a Markdown table',
      ['|a|b|', '|---|---|', ...rows.map((row) => `| ${row.replaceAll(' ', ' | ')} |`)].join('\n'),
    ],
    ['copied from a spreadsheet', csv.join('\r\n').replaceAll(',', '\t')],
    ['with semicolons and quotes', csv.map((row) => `"${row.replaceAll(',', '";"')}"`).join('\n')],
    ['in a sheet with margins and a title', ['My board,,,', ',,,', ...csv.map((row) => `,${row},,`)].join('\n')],
    [
      'in a sheet with headings',
      ['Row,1,2,3,4,5,6,7,8,9,10,11,12,13', ...csv.map((row, i) => `${i + 1},${row}`)].join('\n'),
    ],
    [
      'as JSON rows with null',
      JSON.stringify(
        rows.map((row) => row.split(' ').map((name) => (name === '--' ? null : name))),
        null,
        2,
      ),
    ],
    ['in a sheet with a column of notes', csv.map((row) => `${row},looks hard`).join('\n')],
    ['as JSON strings', JSON.stringify(rows)],
  ])('is read %s', async (_, input) => {
    expect(await positionsIn(input)).toEqual([opening]);
  });

  test('reads back under any rules, and its size and Aces tell their own words', async () => {
    await fc.assert(
      fc.asyncProperty(anyDeal, anyRules, async (deal, rules) => {
        const position = openingPosition(deal, rules);
        const line = formatPosition(position);
        for (const form of [line, line.toLowerCase(), line.toUpperCase()])
          expect(await positionsIn(form)).toEqual([position]);
        const told = { ...DEFAULT_RULES, suits: rules.suits, ...(rules.top && { top: rules.top }) };
        const bare = formatBoard(position);
        const sheet = bare.map((row) => row.replaceAll('--', '').replaceAll(' ', ','));
        for (const form of [bare.join('\n'), bare.join(' '), sheet.join('\n')]) {
          expect(await positionsIn(form)).toEqual([{ ...position, rules: told }]);
        }
      }),
      seeded(),
    );
  });

  test('as `gaps verify` prints it has the shuffles that are left', async () => {
    const printed = `deal=1 shuffles=3 twos=locked gaps=after-run suits=any early=no\n${text}\nplaying: 1,200 moves, 2 shuffles`;
    const json = JSON.stringify({ deal: 1, rules: DEFAULT_RULES, shufflesUsed: 2, board: rows });
    const left = { ...opening, rules: { ...DEFAULT_RULES, shuffles: 1 } };
    expect(await positionsIn(`${printed}\n\n${printed}`)).toEqual([left, left]);
    expect(await positionsIn(`${json}\n${json}`)).toEqual([left, left]);
  });

  test('takes a rule from a line of its own, and no rule from a remark', async () => {
    expect(await positionsIn(`Shuffles: 1\n${text}`)).toEqual([
      { ...opening, rules: { ...DEFAULT_RULES, shuffles: 1 } },
    ]);
    expect(await positionsIn(`Note: hard\n${text}`)).toEqual([opening]);
  });

  test('may be followed by others', async () => {
    const mini = openingPosition(2, { ...DEFAULT_RULES, top: '7' });
    expect(await positionsIn(`${text}\n\n${formatBoard(mini).join('\n')}\n${text}`)).toEqual([opening, mini, opening]);
  });

  test('is looked for last', async () => {
    expect(unwrap(await readImport(`${text}\nhttps://example.org/#deal=7`))).toMatchObject({ kind: 'deal', deal: 7 });
    expect((await readImport(`deal=1 shuffles=3\nboard\n${text}\n2D/2\nend`)).error).toEqual({ code: 'no-header' });
  });

  const withAces = formatPosition(openingPosition(1, PRESETS['blue-moon']));
  test.each([
    [fixture('boards/refused/9C-twice-7C-missing.txt'), '9C appears more than once. 7C is missing.'],
    [fixture('boards/refused/row-2-is-short.txt'), 'Row 2 needs 13 places and has 12. 6S is missing.'],
    [text.replace('JC -- ', 'JC '), 'Row 1 needs 13 places and has 12. Each row’s gaps count too: write them as --.'],
    [text.replace('10D\n', '\n10D '), /^Row 1 needs 13 places and has 12/],
    [csv.join('\n').replace(',6S', ''), /^Row 2 needs 13 places and has 12/],
    [rows.join(' ').replace('QS ', ''), 'The board needs 52 places and has 51. QS is missing.'],
    [rows.slice(1).join('\n'), 'A board has 4 rows, and this has 3.'],
    [`${text}\n${rows[0]}`, 'A board has 4 rows, and this has 5.'],
    [text.replace('3H', '3Z'), 'Row 3 holds “3Z”, which is neither a card nor a gap (--).'],
    [text.replace('QS', '--'), 'QS is missing.'],
    [formatBoard(openingPosition(1, PRESETS.mini)).join('\n').replace('7H', '9H'), /^9H does not belong.*ends with 7H/],
    [`top=7 ${text}`, /^Row 1 needs 7 places and has 13/],
    [`suits=aces ${text}`, 'Row 1 must start with its Ace under suits=aces.'],
    [withAces.replace('AS', 'AH'), 'AH appears more than once.'],
    [`threes=free | ${rows.join(' | ')}`, /Unknown rule word “threes”/],
    [`shuffles=100\n${text}`, /Unknown value “100” for shuffles/],
    [`${text}\n\n${text.replace('KD', 'KS')}`, 'Board 2: KS appears more than once. KD is missing.'],
  ])('that is wrong has the card or the row named: %#', async (input, cause) => {
    expect(await causeOf(input)).toMatch(cause);
  });

  test('that was damaged is refused, or is still the same board', async () => {
    await fc.assert(
      fc.asyncProperty(fc.oneof(anyMutation(text), anyMutation(csv.join('\n'))), async (input) => {
        const read = await readImport(input);
        if (read.ok) expect(read.value.boards.map(startOf)).toEqual([opening]);
        else expect(readErrorText(read.error)).toMatch(/\w/);
      }),
      seeded(1000),
    );
  });
});

describe('a line for `gaps solve`', () => {
  const mini = formatBoard(openingPosition(6, PRESETS.mini)).join(' | ');
  const answer = answerText(`shuffles=3 top=7 | ${mini}`, {});

  test('may lack its rule words, and have single dashes and suit symbols', () => {
    expect(answer).toMatch(/^(no-)?win \w/);
    for (const line of [mini, mini.replaceAll('--', '-').replaceAll('H', '♥')])
      expect(answerText(line, {})).toBe(answer);
  });

  test.each([
    ['hello', /^error A position is .* 4 rows/],
    [`${mini} | 2C`, /^error A board has 4 rows, and this has 5/],
    [mini.replace('7H', '7S'), /^error 7S appears more than once/],
  ])('is refused with its cause: %#', (line, cause) => {
    expect(answerText(line, {})).toMatch(cause);
  });

  test('counts the shuffles that are left', () => {
    expect(formatPosition({ ...opening, shufflesUsed: 2 })).toMatch(/^shuffles=1 /);
  });
});
