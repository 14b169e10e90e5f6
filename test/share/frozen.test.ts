import { describe, expect, test } from 'vitest';
import { foldAttempt } from '../../src/features/puzzles/model/attempt.ts';
import { mistakeQueue } from '../../src/features/puzzles/model/mistakes.ts';
import { ratedTries } from '../../src/features/puzzles/model/rating.ts';
import { bestResult, summarize } from '../../src/game/index.ts';
import { PRESETS, setupOf } from '../../src/rules/index.ts';
import { findPage, makeTextLog, readImport, readSetupCode } from '../../src/share/index.ts';
import { openRecords } from '../../src/store/eventRecords.ts';
import { fixture, helped, play, timedGame, unwrap, vector } from '../support/games.ts';
import { contentsOf, gamesRead } from '../support/imports.ts';
import { exported, stillOffered } from '../support/releases.ts';

// Players hold files and links like these. Add samples for a new version, and never rewrite the old ones.

const frozen = (name) => fixture(`frozen/${name}`);
const expectLines = async (name, abouts) =>
  expect((await gamesRead(frozen(name))).map(makeTextLog)).toEqual(abouts.map((about) => vector(about).log));

test('a deal link', async () => {
  const expected = { kind: 'deal', deal: 20261225, rules: PRESETS['blue-moon'] };
  expect(unwrap(await readImport(frozen('deal-link.txt')))).toEqual(expected);
});

test('a text log, version 1, keeps its id so that importing it again adds nothing', async () => {
  await expectLines('log-v1.txt', ['spaces: a win']);
  expect((await gamesRead(frozen('log-v1.txt')))[0].id).toBe('line-1cyy2hnpb7g');
});

test('game links, version 1', async () => {
  await expectLines('links-v1.txt', [
    'gaps: a win',
    'montana: a loss',
    'addiction: a win',
    'blue-moon: a win',
    'unlimited shuffles',
    'the highest deal number',
    'a deal that opens lost',
    'a leading 2 changes rows',
  ]);
});

test('a game as JSON, version 1', async () => {
  await expectLines('game-v1.json', ['gaps: a win']);
  const [game] = await gamesRead(frozen('game-v1.json'));
  expect(game).toMatchObject({ id: 'frozen-1', origin: 'own', help: { hint: expect.any(Number) } });
  expect(bestResult(game)).toMatchObject({ isWon: true, at: 1798171327000, clock: 127_000, isStraight: false });
  expect(game.nodes[1].children).toHaveLength(2);
});

test('a backup, version 1', async () => {
  await expectLines('backup-v1.json', [
    'a shuffle while moves remain',
    'a leading 2 changes rows',
    'a deal that opens stuck',
  ]);
  expect((await gamesRead(frozen('backup-v1.json'))).map(({ id, origin }) => [id, origin])).toEqual([
    ['frozen-2~copy', 'practice'],
    ['line-2dc5ofryasl', 'shared'],
    ['frozen-3', 'own'],
  ]);
  const { settings } = unwrap(await readImport(frozen('backup-v1.json')));
  expect(settings).toMatchObject({ theme: 'dark', fourColours: true, rules: PRESETS.spaces, changedAt: 1798171200000 });
});

const FROM_BOARD = 'gaps: from a board, with shuffles';
const boardOf = (about) => vector(about).log.split('\n').slice(3, 7);

test('a text log, version 2', async () => {
  await expectLines('log-v2.txt', ['blue-moon: from a board, with shuffles']);
  expect((await gamesRead(frozen('log-v2.txt')))[0].id).toBe('line-33l6cqpalp');
});

test('game links, version 2', async () => {
  await expectLines('links-v2.txt', [
    'mini: a win',
    'house-of-commons: a loss',
    'red-moon: a win',
    'a short board with Aces and random gaps',
    'blue-moon: from a board, with shuffles',
    FROM_BOARD,
  ]);
});

test('links to a position, to play it and to analyse it', async () => {
  const setup = { deal: 77, rules: PRESETS.gaps, board: boardOf(FROM_BOARD) };
  expect(unwrap(await readImport(frozen('deal-link-v2.txt')))).toEqual({ kind: 'deal', ...setup });
  expect(await gamesRead(frozen('position-link-v2.txt'))).toMatchObject([{ ...setup, trail: [0] }]);
});

test('a game and a backup as JSON, version 2', async () => {
  await expectLines('game-v2.json', ['mini: a win']);
  await expectLines('backup-v2.json', ['mini: a loss', FROM_BOARD]);
  expect(unwrap(await readImport(frozen('backup-v2.json'))).settings.rules).toEqual(PRESETS['red-moon']);
});

test('stored records, version 2, with their summaries', () => {
  for (const { record, summary } of JSON.parse(frozen('records-v2.json').toString())) {
    const { status, game } = openRecords(record.game, [record]);
    const { id, deal, rules, layout, origin, outcome, fingerprint, board, moves, shuffles, clock } = summary;
    expect([status, summarize(game)]).toMatchObject([
      'whole',
      { id, deal, rules, layout, origin, outcome, fingerprint, board },
    ]);
    expect(bestResult(game)).toMatchObject({ moves, shuffles, clock });
  }
});

test('puzzle logs, version 1, in a backup, and links to two of their puzzles', async () => {
  const { puzzles: logs } = unwrap(await readImport(frozen('backup-puzzles-v1.json')));
  expect(logs).toEqual(JSON.parse(frozen('backup-puzzles-v1.json').toString()).puzzles);
  const attempts = logs.flatMap((log) => foldAttempt(log) ?? []);
  expect(attempts.map(({ steps, isOpen }) => [steps.length, isOpen])).toEqual([
    [3, false],
    [0, false],
    [0, true],
  ]);
  expect(ratedTries(attempts).map(({ rating }) => rating)).toEqual([1161, 1143]);
  const puzzles = [attempts[0].puzzle, mistakeQueue(logs, attempts)[0].puzzle].map(({ line, ...linked }) => linked);
  const links = frozen('puzzle-links-v2.txt').toString().trim().split('\n');
  expect((await Promise.all(links.map(contentsOf))).map(({ puzzle }) => puzzle)).toEqual(puzzles);
});

test('challenge links, version 1', async () => {
  await expectLines('challenge-links-v1.txt', ['gaps: a win', 'mini: a loss']);
  const games = await gamesRead(frozen('challenge-links-v1.txt'));
  expect(games.map((game) => [game.id, game.events[0].sender, game.events.at(-1).clock])).toMatchInlineSnapshot(`
    [
      [
        "challenge-uqb37qx38p",
        "Zoë 🐈",
        119000,
      ],
      [
        "challenge-1pg3prh3s5j",
        undefined,
        30000,
      ],
    ]
  `);
});

test('a continue link, version 1', async () => {
  const [game] = await gamesRead(frozen('continue-link-v1.txt'));
  const begun = helped(timedGame('k3f9', 'montana: a win', 1, { cut: 60 }), 'hint');
  expect(game).toEqual(play(begun, 'undo undo redo'));
  expect(unwrap(await readImport(frozen('continue-link-v1.txt'))).elapsed).toBe(500_000);
});

test('a game with two-sided gaps that was given up, as a challenge of version 2, a game link and a continue link', async () => {
  const links = frozen('two-sided-links.txt').toString().trim().split('\n');
  const games = (await Promise.all(links.map(gamesRead))).flat();
  for (const game of games) expect(makeTextLog(game)).toMatch(/ gaps=end .* fill=both\n9S\+ 3D\+ shuffle\s/);
  expect(games.map(({ hasResigned }) => hasResigned)).toEqual([true, false, true]);
});

describe('what 73aa4f0 exported', () => {
  const read = async (text) => unwrap(await readImport(text));
  const [setup, continued, miniDeal, miniGame, deal, game, position, puzzle] = exported('links.txt').split('\n');

  test.each([
    ['v1', game, deal],
    ['v2', miniGame, miniDeal],
  ])('a game of %s is the same as a log, JSON, a link and a result', async (version, link, dealLink) => {
    const [log, json, result] = [`log-${version}.txt`, `game-${version}.json`, `result-${version}.txt`].map(exported);
    for (const text of [log, json, link, result]) expect((await gamesRead(text)).map(makeTextLog)).toEqual([log]);
    expect((await read(json)).games).toEqual(JSON.parse(json).games);
    expect((await gamesRead(result))[0].events[0].sender).toBe('Anna');
    expect(await read(dealLink)).toEqual({ kind: 'deal', ...setupOf((await gamesRead(log))[0]) });
  });

  test('a backup', async () => {
    const { games, settings, puzzles } = JSON.parse(exported('backup.json'));
    expect(await read(exported('backup.json'))).toMatchObject({
      kind: 'backup',
      settings: stillOffered(settings),
      puzzles,
    });
    expect((await gamesRead(exported('backup.json'))).map(({ id, events }) => ({ id, events }))).toEqual(games);
  });

  test('a continue link with its challenge', async () => {
    const [own, challenge] = await gamesRead(continued);
    const [whole] = JSON.parse(exported('game-v2.json')).games;
    expect([own.id, own.events]).toEqual([whole.id, whole.events.slice(0, 6)]);
    expect([challenge.events[0].sender, makeTextLog(challenge)]).toEqual(['Zoë', vector('mini: a win').log]);
  });

  test('a position, as text and as a link', async () => {
    const board = exported('board.txt').trim().split('\n').slice(1);
    expect([(await read(exported('board.txt'))).boards, await gamesRead(position)]).toMatchObject([
      [{ board }],
      [{ board }],
    ]);
  });

  test('a puzzle link and a settings link', async () => {
    const { puzzles } = JSON.parse(exported('backup.json'));
    const { line, ...posed } = puzzles.find(({ id }) => id === '1o2k14hju5qno6uv55w').events[0].puzzle;
    expect((await read(puzzle)).puzzle).toEqual(posed);
    expect(readSetupCode(findPage(setup).replace('#/setup/', ''))).toEqual({ language: 'en', isLarge: true });
  });
});
