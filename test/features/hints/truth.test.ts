import { expect, test } from 'vitest';
import { createActor, waitFor } from 'xstate';
import { noAimText } from '../../../src/features/hints/aimText.ts';
import { coachRemarkOf } from '../../../src/features/hints/coachRemark.ts';
import { shuffleText } from '../../../src/features/hints/hintText.ts';
import { coachMachine } from '../../../src/features/hints/model/coachMachine.ts';
import { lineTo, pathTo, positionOf } from '../../../src/game/index.ts';
import { isMistake, legalMoves, openingPosition, PRESETS, playMove } from '../../../src/rules/index.ts';
import { finish, reviewing, solve } from '../../../src/solver/index.ts';
import { chanceText, evaluationText } from '../../../src/text/chances.ts';
import { fallText, keyMomentText } from '../../../src/text/review.ts';
import { evaluatorOf, realSolver } from '../../support/evaluator.ts';
import { newGame, play } from '../../support/games.ts';

// Boards with free 2s on which a search runs out of effort, with the real solver behind the real machine.

const startCoach = (position, solver) =>
  createActor(coachMachine, { input: { evaluator: evaluatorOf(solver), position } }).start();

async function hintAt(coach, position, isReady = (context) => context.answer !== null) {
  coach.send({ type: 'POSITION', position });
  coach.send({ type: 'HINT' });
  return (await waitFor(coach, ({ context }) => isReady(context))).context.answer;
}

test('deal 55: a shuffle is not called best while moves win, and thinking on finds the win', async () => {
  const position = openingPosition(55, PRESETS.addiction);
  const hasty = solve(position, { positions: 10 });
  expect([hasty.verdict, hasty.settled]).toEqual(['unknown', false]);
  for (const isSearching of [true, false])
    expect(shuffleText(position, hasty, isSearching)).toMatch(/^A shuffle looks best so far.*(searching|maybe more)/);

  const isDone = (context) => context.answer?.settled || !context.isSearching;
  const answer = await hintAt(startCoach(position), position, isDone);
  expect(answer.verdict).toBe('win');
  expect(legalMoves(position)).toContainEqual(answer.line[0]);
});

test('deal 7: a hint that places no more cards says until when, and that its search is unfinished', async () => {
  const game = newGame(7, PRESETS.spaces);
  const position = positionOf(game);
  const coach = startCoach(position, async (name, args) =>
    name === 'advise' ? solve(position, { positions: 20_000 }) : realSolver(name, args),
  );
  await hintAt(coach, position);
  const { text } = coachRemarkOf(coach.getSnapshot(), false, coach, { current: () => game });
  coach.stop();
  expect(text).toMatch(
    /^The coach would put no more cards in place before the shuffle\..*(still searching|maybe more)\.$/,
  );
});

test('a hint that places no more cards names no shuffle when none is to come', () => {
  const [move] = legalMoves(positionOf(newGame(7, PRESETS.spaces)));
  expect(noAimText([move])).toBe('The coach would put no more cards in place.');
});

test('deal 173: after each hint the coach knows at least what it would after a reload', async () => {
  const words =
    'KS 2C/4 5H JH 9C QH 6D 3H 8S KC 10H 4S JS 3C JH shuffle JD 6D 10D 9D 4H JC 8C 9C 3D 7C 10C JH KC 8C 8H 7H 7D 8H 8D 2S/2 9C 10C shuffle';
  let position = positionOf(play(newGame(173, PRESETS.spaces), words));
  // The first search is cut short, so that there is an unknown answer however strong the search is.
  let isFirst = true;
  const coach = startCoach(position, async (name, args) =>
    isFirst && name === 'advise' ? solve(position, { positions: 10 }) : realSolver(name, args),
  );
  expect((await hintAt(coach, position)).verdict).toBe('unknown');
  const [first] = solve(position).line;
  isFirst = false;
  const verdicts = [];
  for (let step = first, hints = 0; hints < 4; hints++) {
    position = playMove(position, step);
    const answer = await hintAt(coach, position);
    expect(answer.chance).toBeGreaterThanOrEqual(solve(position).chance);
    verdicts.push(answer.verdict);
    [step] = answer.line;
  }
  coach.stop();
  expect(verdicts.at(-1)).toBe('win');
});

test('deal 24: the lost win is placed, and worded as far as it is known', () => {
  const game = play(
    newGame(24, PRESETS.spaces),
    'JS QH KH 4S 9D 6S 3C 7C 5H KD 9C 4C 10S 6C JC 8S 7H 9H shuffle 8H KD 9C 8C 6H 7C KS KC 9D 10D 4H 6S 9S 10C 4S 3H 8D 5H 10H QC shuffle QH 4C KC 9D 5S 3C 10D 10H QC 4S 4D 4C JC 6D QD 8S 8C 3H 2H/2 5C 8H',
  );
  const positions = pathTo(game).map((node) => game.nodes[node].position);
  const { judgements, evaluations, rounds } = finish(reviewing(positions, lineTo(game)));
  const mistakes = judgements.filter(isMistake);
  const lastRound = mistakes.filter(({ index }) => index >= rounds[2].first);
  expect(lastRound).toMatchObject([{ losesWin: true, from: { chance: 1, proven: true }, to: { chance: 0 } }]);
  for (const mistake of mistakes) {
    expect(/probably/.test(keyMomentText(mistake, positions[mistake.index]))).toBe(!mistake.sure);
    expect(/probably/.test(fallText(mistake))).toBe(!mistake.sure);
    // Retry accepts no move on the word of a search that ran out.
    const accepted = mistake.options.filter(({ step }) => mistake.accepted.includes(step));
    expect(accepted.every(({ answer }) => answer.chance > mistake.from.chance - 0.01)).toBe(true);
  }
  const isWin = (index) => evaluations[index].chance === 1;
  const lostWins = lineTo(game).flatMap((_, index) => (isWin(index) && !isWin(index + 1) ? [index] : []));
  expect(mistakes.filter(({ losesWin }) => losesWin).map(({ index }) => index)).toEqual(lostWins);
}, 180_000);

test('only a proof is worded as a certainty', () => {
  const estimate = { settled: true, proven: false };
  const position = positionOf(newGame(2));
  expect([0.999, 1, 0.001].map((chance) => chanceText({ ...estimate, chance }))).toEqual(['99%', '99%', '1%']);
  expect(evaluationText(position, { chance: 1, settled: true, proven: true })).toBe('100%, proven');
  expect(evaluationText(position, { chance: 0.6, settled: false, proven: false })).toBe('about 60%, maybe more');
  expect(evaluationText(position, { chance: 0, settled: false, proven: false })).not.toMatch(/%/);
});
