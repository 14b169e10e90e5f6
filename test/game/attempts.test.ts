import { expect, test } from 'vitest';
import { resultMessage } from '../../src/features/challenges/model/resultMessage.ts';
import { attemptResult, bestResult, isInPlay, lineTo } from '../../src/game/index.ts';
import { DEFAULT_RULES, formatStep, PRESETS } from '../../src/rules/index.ts';
import { whichResultText } from '../../src/text/results.ts';
import { helped, newGame, play, timedGame, vector } from '../support/games.ts';
import { winningLine } from '../support/solved.ts';

const lost = timedGame('lost', 'gaps: a loss', 1);
const losing = vector('gaps: a loss').words;
const won = timedGame('won', 'gaps: a win', 1);

test.each([
  ['undo', 'the best ending of this try'],
  ['restart', 'an earlier try'],
  ['restart QC', 'an earlier try'],
  ['restart QC restart', 'an earlier try'],
  ['restart undo', ''],
  ['restart undo redo', 'an earlier try'],
  ['undo redo', ''],
])('after a loss and %s, the loss is told whole', (words, which) => {
  const game = play(lost, words);
  expect(attemptResult(game)).toEqual(attemptResult(lost));
  expect(whichResultText(game, attemptResult(game))).toBe(which && `This is ${which}.`);
});

test('a second attempt has its own result, and the best of the game is the better one', () => {
  const wins = [vector('gaps: a win').words, winningLine(won).map(formatStep)];
  const [first, second] = wins.map((words) => attemptResult(play(newGame(won.deal), words)));
  expect(second.shuffles).toBeLessThan(first.shuffles);
  for (const [before, after] of [wins, [...wins].reverse()]) {
    const game = play(newGame(won.deal), [...before, 'restart', ...after]);
    expect(lineTo(game, attemptResult(game).node).map(formatStep)).toEqual(after);
    expect(lineTo(game, bestResult(game).node).map(formatStep)).toEqual(wins[1]);
  }
});

test('the same line in a new attempt is a new result, with the time and help of then', () => {
  const again = play(helped(play(lost, 'restart'), 'hint'), losing);
  expect(attemptResult(again)).toMatchObject({ attempt: 1, help: 'hinted', clock: (losing.length * 2 + 1) * 1000 });
  expect(bestResult(again)).toEqual(bestResult(lost));
});

test('undoing a restart goes back into the attempt before, whose result can still improve', () => {
  const words = vector('gaps: a win').words;
  const game = play(newGame(2), [...words.slice(0, -1), 'restart', 'undo', words.at(-1)]);
  expect(attemptResult(game)).toMatchObject({ isWon: true, attempt: 0, isStraight: false });
});

test('a won attempt is not in play after Undo, but the next one is', () => {
  expect([won, play(won, 'undo'), play(won, 'restart'), play(lost, 'undo')].map(isInPlay)).toEqual([
    false,
    false,
    true,
    true,
  ]);
});

test('a message says that a game is unfinished', () => {
  const [open, over] = [play(newGame(1, PRESETS.gaps), 'QC'), lost].map((game) =>
    resultMessage(game, attemptResult(game)),
  );
  expect([open, over].map((message) => message.includes('unfinished'))).toEqual([true, false]);
});

test('a deal that opens lost has a result', () => {
  expect(attemptResult(newGame(2775, { ...DEFAULT_RULES, shuffles: 0 }))).toMatchObject({
    isOver: true,
    isWon: false,
    moves: 0,
  });
});
