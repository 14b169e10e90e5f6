import { describe, expect, test } from 'vitest';
import {
  currentNode,
  DEFAULT_SETTINGS,
  foldChecked,
  foldEvents,
  movesTo,
  positionOf,
  summarize,
} from '../../src/game/index.ts';
import { countedGames, listedGames } from '../../src/library/counting.ts';
import { statisticsOf } from '../../src/library/statistics.ts';
import {
  cardOf,
  formatBoard,
  isWon,
  PRESETS,
  phaseOf,
  resolveMove,
  rulesName,
  startOf,
} from '../../src/rules/index.ts';
import { makeDealFragment, makeGameFragment, makeGameJson, makeTextLog, readImport } from '../../src/share/index.ts';
import { backupOf } from '../../src/share/writeJson.ts';
import { solveDeal } from '../../src/solver/index.ts';
import { openRecords } from '../../src/store/eventRecords.ts';
import { readErrorText } from '../../src/text/readErrors.ts';
import { helped, newGame, someGames, unwrap, vectorsV2 } from '../support/games.ts';
import { gamesRead } from '../support/imports.ts';
import { replay } from '../support/solver.ts';

const gameAbout = async (about) => (await gamesRead(vectorsV2.games.find((one) => one.about === about).log))[0];
const [mini, fromBoard] = await Promise.all(['mini: a win', 'gaps: from a board, with shuffles'].map(gameAbout));

/** As if the player had played it, a move a second, starting at this time. */
const asOwn = ({ events }, id, start = 2e12) =>
  foldChecked({
    id,
    events: events.map((event, index) => ({
      ...event,
      at: start + index * 1000,
      clock: index * 1000,
      ...(index === 0 && { origin: 'own' }),
    })),
  });
const listed = (games) => listedGames(games.map(summarize));

describe.each(vectorsV2.games)('$about', ({ about, log, ...expected }) => {
  test('plays as in vectors-v2.json, and is written back the same', async () => {
    const [game] = await gamesRead(log);
    const position = positionOf(game);
    const { shufflesUsed } = position;
    expect({
      phase: phaseOf(position),
      moves: movesTo(currentNode(game)),
      shufflesUsed,
      board: formatBoard(position),
    }).toEqual(expected);
    expect(makeTextLog(game)).toBe(log);
    if (/^(mini|house|red)/.test(about)) expect(about).toContain(rulesName(game.rules));
  });

  test('is the same game in every form, each marked as version 2', async () => {
    const [game] = await gamesRead(log);
    const [link, json] = [makeGameFragment(game), makeGameJson(game)];
    expect([link.slice(0, 6), JSON.parse(json).version]).toEqual(['game=2', 2]);
    for (const form of [link, json, log.toLowerCase().replaceAll('\n', ' ')])
      expect(await gamesRead(form)).toEqual([game]);
    const { deal, rules, board } = game;
    expect(unwrap(await readImport(`See x.org/#${makeDealFragment(deal, rules, board)}.`))).toEqual({
      kind: 'deal',
      deal,
      rules,
      board,
    });
  });
});

test('a word at its default leaves a game in version 1, with its id', async () => {
  const [plain] = await gamesRead('Gaps log v1 deal=1 JH end');
  expect(await gamesRead('Gaps log v2 deal=1 top=k opening=dealt JH end')).toEqual([plain]);
  expect(Object.keys(plain.rules)).toHaveLength(5);
});

test('a backup is of version 2 only if a game or the chosen rules need it', () => {
  const versionOf = (games, settings = DEFAULT_SETTINGS) => JSON.parse(backupOf(games, settings).join('')).version;
  expect(versionOf(someGames())).toBe(1);
  expect(versionOf([...someGames(), fromBoard])).toBe(2);
  expect(versionOf(someGames(), { ...DEFAULT_SETTINGS, rules: PRESETS.mini })).toBe(2);
});

test('a word from a later release asks for an update, and is never skipped', async () => {
  const json = makeGameJson(mini).replace('"top"', '"decks":"2","top"');
  for (const form of [json, makeTextLog(mini).replace('top=7', 'top=7 decks=2')]) {
    expect(readErrorText((await readImport(form)).error)).toMatch(/“decks”.*update Gaps/);
  }
  const { events } = JSON.parse(json).games[0];
  expect(openRecords('later', [{ v: 2, game: 'later', seq: 0, events }])).toEqual({ status: 'newer' });
});

test('a card above the top is refused as such', () => {
  expect(resolveMove(startOf(mini), { card: cardOf(0, 8) }).error.code).toBe('left-out');
});

describe('a game from a board', () => {
  test('has another id than its deal, or another board', async () => {
    const start = async (board) =>
      (await gamesRead(`Gaps log v2 deal=77 ${board ? `board ${board.join(' ')}` : ''} end`))[0].id;
    const ids = await Promise.all([undefined, fromBoard.board, fromBoard.board.toReversed()].map(start));
    expect(new Set(ids).size).toBe(3);
  });

  test('is refused if its board is wrong, in any form', async () => {
    const doubled = async (text) => readErrorText((await readImport(text.replace('8C', '4D'))).error);
    expect(await doubled(makeTextLog(fromBoard))).toBe('4♦ appears more than once. 8♣ is missing.');
    expect(await doubled(makeGameJson(fromBoard))).toMatch(/no valid “board”/);
    expect(await doubled(`#${makeDealFragment(77, fromBoard.rules, fromBoard.board)}`)).toMatch(
      /board was cut short or changed/,
    );
    for (const board of [[], ['--'], [...fromBoard.board, '']]) {
      expect(foldEvents('x', [{ ...fromBoard.events[0], board }]).fault.cause.field).toBe('board');
    }
  });

  test('is solved from its board', () => {
    const { deal, rules, board } = fromBoard;
    expect(isWon(replay(startOf(fromBoard), solveDeal(deal, rules, board), deal).at(-1))).toBe(true);
  });

  test('is listed, and never counts', () => {
    const games = listed([asOwn(fromBoard, 'board')]);
    expect(games).toMatchObject([{ origin: 'practice', outcome: 'lost' }]);
    expect(countedGames(games)).toEqual([]);
  });
});

test('a Mini game sets only Mini’s records', () => {
  const before = statisticsOf(countedGames(listed(someGames()))).records;
  const { records } = statisticsOf(countedGames(listed([...someGames(), asOwn(mini, 'mini')])));
  expect(records.filter(({ rules }) => rules !== 'mini')).toEqual(before);
  expect(records).toContainEqual({
    rules: 'mini',
    bestTime: (mini.events.length - 1) * 1000,
    fewestMoves: movesTo(currentNode(mini)),
  });
});

test('a solution spoils only the deal with the same opening', () => {
  const helpAfterSolutionOf = (rules) =>
    listed([helped(newGame(mini.deal, rules, 'seen'), 'solution'), asOwn(mini, 'mini')]).find(({ id }) => id === 'mini')
      .best.help;
  expect(helpAfterSolutionOf(PRESETS.gaps)).toBe('none');
  expect(helpAfterSolutionOf({ ...PRESETS.mini, shuffles: 5 })).toBe('assisted');
});
