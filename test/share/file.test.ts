import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../../src/game/index.ts';
import * as share from '../../src/share/index.ts';
import { newGame, play, seeded, vectorGame } from '../support/games.ts';
import { anyMutation, contentsOf, savedAs } from '../support/imports.ts';

const { BACKUP_CLOSING, backupEntry, backupOpening, MAX_TEXT_BYTES, readImport } = share;
const backupOf = (games) =>
  backupOpening({ ...DEFAULT_SETTINGS, theme: 'dark' }, games.length) +
  games.map(backupEntry).join('') +
  BACKUP_CLOSING;

const { events } = vectorGame('gaps: a win', '', { at: 1.7e12, clock: 123_456 });
const games = Array.from({ length: 700 }, (_, index) => ({ id: `game-${index}`, events }));
const large = backupOf(games);

test.each([
  ['it was written', (text) => text],
  ...['UTF-16BE', 'UTF-16LE with a mark', 'a mail quoted twice', 'typeset text'].map((way) => [way, savedAs[way]]),
  ['one line, with the games first', (text) => JSON.stringify({ games: [], ...JSON.parse(text) })],
  ['a reply to prose with braces', (text) => `Use {these} :-]\n${text}\n{"bye`],
])('a large backup saved as %s is handed over game by game', async (_, save) => {
  const file = new Blob([save(large)]);
  expect(file.size).toBeGreaterThan(MAX_TEXT_BYTES);
  const imported = await contentsOf(file);
  expect([imported.kind, imported.settings.theme]).toEqual(['backup', 'dark']);
  expect(JSON.stringify(imported.games) === JSON.stringify(games)).toBe(true);
});

test.each([
  ['a bad last game', large.replace(/"KH"(?=[^{]*\]\}\s*\]\}\s*$)/, '"AS"'), { code: 'illegal-step', game: 700 }],
  ['an entry that is no game', large.replace('{"id":"game-9",', '7,$&'), { code: 'bad-field', game: 10 }],
  ['a lost end', large.slice(0, -50), { code: 'cut-short' }],
  ['a newer version', large.replace('"version":1', '"version":99'), { code: 'newer-version' }],
  ['another program’s JSON', large.replace('gaps-backup', 'notes'), { code: 'foreign-json' }],
  ['only brackets', '['.repeat(6_000_000), { code: 'too-deep' }],
  ['a text log', `Gaps log v1 ${'9C '.repeat(2_000_000)}`, { code: 'too-large', form: 'text' }],
])('a large file with %s is refused', async (_, content, error) => {
  expect(content.length).toBeGreaterThan(MAX_TEXT_BYTES);
  expect((await readImport(content)).error).toMatchObject(error);
});

describe('where a file is cut into pieces makes no difference', () => {
  const PIECE = 65_536;
  const small = backupOf([play(newGame(2), '9C undo'), newGame(1)]).replace('{', '{"note":"a \\" ] \\\\",');
  const outcomeOf = (text) => contentsOf(text).catch(({ message }) => message);

  test('to two exports, changed or not', async () => {
    const twice = `${small} and ${small}`;
    expect((await contentsOf(twice)).games).toHaveLength(4);
    const property = fc.asyncProperty(anyMutation(twice), fc.nat(twice.length), async (text, before) => {
      expect(await outcomeOf(' '.repeat(PIECE - before) + text)).toEqual(await outcomeOf(text));
    });
    await fc.assert(property, seeded(300));
  });

  test.each(['', 'a', 'ab', 'abc', 'abcd'])('in the middle of an escape or a character, after %j', async (shift) => {
    const text = small.replace('"note":"', `$&${shift}${'\\"♠'.repeat(PIECE / 2)}`);
    expect(await contentsOf(text)).toEqual(await contentsOf(small));
  });
});
