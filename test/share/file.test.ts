import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../../src/game/index.ts';
import * as share from '../../src/share/index.ts';
import { ExportFinder, OBJECT_START } from '../../src/share/readJson.ts';
import { newGame, play, seeded, unwrap, vectorGame } from '../support/games.ts';
import { anyMutation, savedAs } from '../support/imports.ts';

const { BACKUP_CLOSING, backupEntry, backupOpening, MAX_TEXT_BYTES, readFile, readImportNow } = share;
const backupOf = (games) =>
  backupOpening({ ...DEFAULT_SETTINGS, theme: 'dark' }, games.length) +
  games.map(backupEntry).join('') +
  BACKUP_CLOSING;

const { events } = vectorGame('gaps: a win', '', { at: 1.7e12, clock: 123_456 });
const games = Array.from({ length: 700 }, (_, index) => ({ id: `game-${index}`, events }));
const large = backupOf(games);

async function read(content) {
  const file = new Blob([content]);
  expect(file.size).toBeGreaterThan(MAX_TEXT_BYTES);
  const reading = readFile(file);
  for (;;) {
    const { done, value } = await reading.next();
    if (done) return value;
  }
}

test.each([
  ['it was written', (text) => text],
  ...['UTF-16BE', 'a mail quoted twice', 'typeset text'].map((way) => [way, savedAs[way]]),
  ['one line, with the games first', (text) => JSON.stringify({ games: [], ...JSON.parse(text) })],
  ['a reply to prose with braces', (text) => `Use {these} :-]\n${text}\n{"bye`],
])('a large backup saved as %s is handed over game by game', async (_, save) => {
  const imported = unwrap(await read(save(large)));
  expect([imported.kind, imported.settings.theme, imported.games.length]).toEqual(['backup', 'dark', 700]);
  const handed = [];
  for await (const game of imported.games) handed.push(game);
  expect(JSON.stringify(handed) === JSON.stringify(games)).toBe(true);
});

test.each([
  ['a bad last game', large.replace(/"KH"(?=[^{]*\]\}\s*\]\}\s*$)/, '"AS"'), { code: 'illegal-step', game: 700 }],
  ['an entry that is no game', large.replace('{"id":"game-9",', '7,$&'), { code: 'bad-field', game: 10 }],
  ['a lost end', large.slice(0, -50), { code: 'cut-short' }],
  ['a newer version', large.replace('"version":1', '"version":99'), { code: 'newer-version' }],
  ['another program’s JSON', large.replace('gaps-backup', 'notes'), { code: 'foreign-json' }],
  ['only brackets', '['.repeat(6_000_000), { code: 'too-deep' }],
  ['a text log', `Gaps log v1 ${'9C '.repeat(2_000_000)}`, { code: 'too-large', form: 'text' }],
])('a large file with %s is refused as it is from memory', async (_, content, error) => {
  const refusal = await read(content);
  expect(refusal.error).toMatchObject(error);
  expect(refusal).toEqual(readImportNow(content));
});

test('where a text is cut into pieces makes no difference', () => {
  const small = backupOf([play(newGame(2), '9C undo'), newGame(1)]).replace('{', '{"note":"a \\" ] \\\\",');
  function find(text, size) {
    const finder = new ExportFinder(OBJECT_START);
    for (let at = 0; at < text.length; at += size) finder.write(text.slice(at, at + size));
    return finder.result();
  }
  expect(unwrap(find(`${small} and ${small}`, 1)).games).toHaveLength(4);
  const property = fc.property(anyMutation(`${small} and ${small}`), fc.integer({ min: 1, max: 300 }), (text, size) => {
    expect(find(text, size)).toEqual(find(text, text.length));
  });
  fc.assert(property, seeded(500));
});
