import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DEFAULT_SETTINGS, MAX_EVENTS } from '../../src/game/index.ts';
import { PRESETS } from '../../src/rules/index.ts';
import * as share from '../../src/share/index.ts';
import { anyGame, newGame, play, seeded, unwrap, vectorGame } from '../support/games.ts';
import { anyMutation, contentsOf, gamesRead, refusalOf, savedAs } from '../support/imports.ts';

const { BACKUP_CLOSING, backupEntry, backupOpening, makeGameJson, readImport } = share;

const settings = { ...DEFAULT_SETTINGS, theme: 'dark', rules: PRESETS.spaces, changedAt: 5 };
const recordOf = ({ id, events }) => ({ id, events });
const backupOf = (games) => backupOpening(settings, games.length) + games.map(backupEntry).join('') + BACKUP_CLOSING;

const game = play(newGame(2, PRESETS.gaps, 'A-b_c~1'), '9C 2D/2 undo redo 6S restart');
const json = makeGameJson(game);
const backup = backupOf([game, vectorGame('spaces: a win')]);
const restored = { kind: 'backup', notes: 0, settings, puzzles: [], transfers: [], games: JSON.parse(backup).games };

function edited(edit) {
  const document = JSON.parse(json);
  edit(document, document.games[0].events);
  return JSON.stringify(document);
}

test('any game comes back with every event', async () => {
  const property = fc.asyncProperty(anyGame, async (game) => {
    expect(unwrap(await readImport(makeGameJson(game)))).toEqual({
      kind: 'games',
      form: 'json',
      games: [recordOf(game)],
    });
  });
  await fc.assert(property, seeded());
});

test('any backup comes back, an empty one too', async () => {
  const property = fc.asyncProperty(fc.array(anyGame, { maxLength: 4 }), async (games) => {
    expect(await contentsOf(backupOf(games))).toEqual({
      kind: 'backup',
      notes: 0,
      settings,
      puzzles: [],
      transfers: [],
      games: games.map(recordOf),
    });
  });
  await fc.assert(property, { ...seeded(20), examples: [[[]]] });
});

test('a backup past the limit for text is read, with progress at least once a game', async () => {
  const { events } = vectorGame('gaps: a win', '', { at: 1.7e12, clock: 123_456 });
  const text = backupOf(Array.from({ length: 800 }, (_, index) => ({ id: `game-${index}`, events })));
  expect(text.length).toBeGreaterThan(share.MAX_TEXT_BYTES);
  expect((text.length / 800 / events.length) * 10_000 * 130).toBeLessThan(share.MAX_BACKUP_BYTES / 2);

  const progress = [];
  expect(unwrap(await readImport(text, (share) => progress.push(share))).games).toHaveLength(800);
  expect(progress.length).toBeGreaterThan(800);
  expect(progress).toEqual(progress.toSorted((a, b) => a - b));
  expect([progress[0], progress.at(-1)]).toEqual([0, 1]);
});

describe('tolerance', () => {
  const reversed = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;

  test.each([
    ...Object.entries(savedAs),
    ['one line', (text) => JSON.stringify(JSON.parse(text))],
    ['indented, with its keys reversed', (text) => JSON.stringify(JSON.parse(text), reversed, '\t')],
    ['JSON with more fields', (text) => text.replace('{', '{"note":"a \\" ] {","tags":[{"a":[1]},[2]],')],
    ['JSON with a comma left over', (text) => text.replace(/\n]}\n$/, ',\n]}')],
    ['a reply to prose with braces', (text) => `Use {these} :-]\n${text}\n{bye}`],
  ])('a backup saved as %s', async (_, save) => expect(await contentsOf(save(backup))).toEqual(restored));

  test('two exports in one text are two games', async () => {
    expect((await gamesRead(`${json}and\n${makeGameJson(newGame(1))}`)).map(({ deal }) => deal)).toEqual([2, 1]);
  });

  test('times may run backwards', async () => {
    expect((await gamesRead(edited((_, events) => Object.assign(events[3], { at: 1 }))))[0].events[3].at).toBe(1);
  });

  test('damaged settings take their defaults', async () => {
    const read = unwrap(await readImport(backup.replace('"dark"', '[7]').replace('"twos":"free"', '"twos":0')));
    expect(read.settings).toEqual({ ...DEFAULT_SETTINGS, changedAt: 5 });
  });
});

describe('refusals', () => {
  const hint = { type: 'helped', kind: 'hint', at: 0, clock: 0 };
  const withHints = (count) => makeGameJson({ id: 'a', events: [game.events[0]].concat(Array(count).fill(hint)) });

  test.each(
    [
      [json.replace('"version":1', '"version":99'), /newer version/],
      [json.replace('"version":1,', ''), /no valid “version”/],
      [json.replace('"id"', 'id'), /damaged: its syntax/],
      [json.replace('"6S"', '"6S'), /damaged: its syntax/],
      [json.replace('A-b_c~1', '<b>'), /no valid “id”/],
      [json.replace('A-b_c~1', 'a'.repeat(201)), /no valid “id”/],
      [json.replace('"events"', '"moves"'), /no list of “events”/],
      [json.replace('"games"', '"game"'), /no list of “games”/],
      [json.replace('"deal":2', '"deal":0'), /^Event 1 is damaged: its “deal” cannot be 0/],
      [json.replace('"locked"', '"wild"'), /^Event 1 is damaged: it has no valid “rules”/],
      [json.replace('"6S"', '"6X"'), /^Event 6 is damaged: its “move” cannot be the text “6X”/],
      [edited((_, events) => events.splice(1, 0, null)), /^Event 2 is damaged: it has no valid “type”/],
      [edited((_, events) => events.push(events[0])), /^Event 8 is damaged: its “type” cannot be the text “dealt”/],
      [json.replace('"6S"', '"KS"'), /^Move 3 \(KS, event 6\) is illegal\. K♠ needs a gap/],
      [json.replace('"undone"', '"redone"'), /^Event 4 is illegal\. There is nothing to redo/],
      [backup.replace('"7H"', '"AH"'), /^Game 2: Move 1 .*Aces never move/],
      ['{"name":"gaps"}', /not a Gaps game/],
      ['[1, 2]', /not a Gaps game/],
      ['['.repeat(6_000_000), /nested too deeply.*32 levels/],
      [Buffer.alloc(5_500_000, '\x01{"\x02'), /picture or binary file/],
      [`#game=${'1'.repeat(500_001)}`, /too large.*500,000 characters/],
      ['{"a":'.repeat(100_000), /nested too deeply/],
      [json.replace('"9C"', '['.repeat(50_000) + ']'.repeat(50_000)), /nested too deeply/],
      [json.replace('"games":[', `"games":[${'{},'.repeat(2_000_000)}`), /not a Gaps game/],
      [json.replace('"events":[', `"events":[${'0,'.repeat(2_000_000)}`), /too long/],
      [withHints(MAX_EVENTS), /too long/],
      [new Uint8Array(share.MAX_BACKUP_BYTES + 1), /too large.*250 MB/],
    ].map(([input, reason]) => [reason, input]),
  )('%s', async (reason, input) => expect(await refusalOf(input)).toMatch(reason));

  test('the longest game is not refused', async () => {
    expect((await contentsOf(withHints(MAX_EVENTS - 1))).games[0].events).toHaveLength(MAX_EVENTS);
  });

  test('JSON cut anywhere is cut short', async () => {
    const text = backupOf([game, game]);
    for (let end = 1; end < text.length - 1; end++) expect(await refusalOf(text.slice(0, end))).toMatch(/cut short/);
  });

  test('changed JSON is refused with a message, or holds legal games', async () => {
    const text = backupOf([game, game]);
    const property = fc.asyncProperty(anyMutation(text), async (changed) => {
      if ((await readImport(changed)).ok) expect(await gamesRead(changed)).toHaveLength(2);
      else expect(await refusalOf(changed)).toMatch(/^[A-Z].{15,250}\.$/s);
    });
    await fc.assert(property, seeded(2000));
  });

  test('random bytes are refused with a message', async () => {
    await fc.assert(
      fc.asyncProperty(
        fc.uint8Array({ maxLength: 500 }),
        async (bytes) => void expect(await refusalOf(bytes)).toMatch(/^[A-Z].+\.$/),
      ),
      seeded(500),
    );
  });
});

test.each(['gaps-game', 'gaps-backup'])(
  'a large %s file keeps its games in the file, to be gone through again',
  async (format) => {
    const game = { id: 'one', events: vectorGame('gaps: a win').events };
    const text = JSON.stringify({ format, version: 1, games: [game, game] }) + ' '.repeat(share.MAX_TEXT_BYTES);
    const { games } = unwrap(await readImport(text));
    const read = [];
    for (const _ of ['once', 'again']) for await (const one of games) read.push(one);
    expect([Array.isArray(games), games.length, read]).toEqual([false, 2, Array(4).fill(game)]);
  },
);
