import { describe, expect, test } from 'vitest';
import { createActor, SimulatedClock, waitFor } from 'xstate';
import { LESSON_NAMES, LESSONS } from '../../../src/features/puzzles/model/lessons.ts';
import { judgedPosition, puzzleMachine } from '../../../src/features/puzzles/model/puzzleMachine.ts';
import { mistakeOf, puzzleOf, stepsNamed } from '../../../src/puzzles/index.ts';
import { endOf, isWon, legalMoves, PRESETS, playMove } from '../../../src/rules/index.ts';
import { evaluatorOf, realSolver } from '../../support/evaluator.ts';
import { carelessGame, generated, keepsWin, losingMovesAt } from '../../support/puzzles.ts';

function start(puzzle, { played = [], solver } = {}) {
  const [clock, facts] = [new SimulatedClock(), []];
  const record = ({ type }) => type !== 'played' && type !== 'undone' && facts.push(type);
  const actor = createActor(puzzleMachine, {
    input: { evaluator: evaluatorOf(solver), puzzle, played, record },
    clock,
  }).start();
  const judged = () => waitFor(actor, (now) => !now.matches('preparing') && !now.matches('checking'));
  const send = (type, more = {}) => {
    actor.send({ type, ...more });
    return judged();
  };
  return { actor, clock, facts, judged, send };
}

async function followHints({ judged, send }) {
  let now = await judged();
  while (now.matches('playing')) now = await send('PLAY', { step: (await send('HINT')).context.hint });
  return now;
}

const { position, posed, line, wrong } = generated(2, 1);
const [wrongMove] = stepsNamed(position, [wrong]);

test.each([1, 2, 3, 4])('on level %i every move is right if and only if it keeps the win', async (level) => {
  const made = generated(level, 7);
  const { judged, send, actor, clock, facts } = start(made.posed.puzzle);
  let now = await judged();
  while (now.matches('playing')) {
    const here = judgedPosition(now.context);
    for (const step of losingMovesAt(here)) {
      const refuted = await send('PLAY', { step });
      expect([refuted.value, refuted.context.wrong.reason.first.length > 0]).toEqual(['refuted', true]);
      await send('UNDO');
    }
    // The last of the good moves is seldom the one of the stored line.
    now = await send('PLAY', { step: legalMoves(here).findLast((move) => keepsWin(here, move)) });
  }
  expect(now.hasTag('solved')).toBe(true);
  for (let tick = 0; tick < 48; tick++) clock.increment(200);
  const { value, context } = actor.getSnapshot();
  expect([value, isWon(endOf(made.position, context.steps))]).toEqual(['solved', true]);
  expect([facts[0], facts.at(-1)]).toEqual(['missed', 'solved']);
});

test('a wrong move that a reload came before is judged again', async () => {
  const { judged, facts } = start(posed.puzzle, { played: [wrong] });
  expect([(await judged()).value, facts]).toEqual(['refuted', ['missed']]);
});

test.each([
  ['wrong', wrongMove, ['missed']],
  ['right', stepsNamed(position, line)[0], []],
])('a %s move that is taken back before its verdict is judged all the same', async (_, step, wanted) => {
  const { actor, judged, facts } = start(posed.puzzle);
  await judged();
  actor.send({ type: 'PLAY', step });
  actor.send({ type: 'UNDO' });
  const { value, context } = await judged();
  expect([value, context.steps, facts]).toEqual(['playing', [], wanted]);
});

test('what another tab played is followed and judged, though that tab closed before its verdict', async () => {
  const { judged, send, facts } = start(posed.puzzle);
  await judged();
  expect([(await send('FOLLOW', { played: [wrong] })).value, facts]).toEqual(['refuted', ['missed']]);
  expect(await send('FOLLOW', { played: [] })).toMatchObject({ value: 'playing', context: { steps: [] } });
});

test('moves that run ahead of the verdict are cut back to the wrong one', async () => {
  const lost = losingMovesAt(position).find((move) => legalMoves(playMove(position, move)).length > 0);
  const { actor, judged } = start(posed.puzzle);
  actor.send({ type: 'PLAY', step: lost });
  actor.send({ type: 'PLAY', step: legalMoves(playMove(position, lost))[0] });
  expect(await judged()).toMatchObject({ value: 'refuted', context: { steps: [lost] } });
});

test('a failure of the solver blames nobody, and can be tried again', async () => {
  let isBroken = true;
  const solver = (name, args) =>
    isBroken && name === 'check' ? Promise.reject(new Error('gone')) : realSolver(name, args);
  const { judged, send, facts } = start(posed.puzzle, { solver });
  await judged();
  expect([(await send('PLAY', { step: wrongMove })).value, facts]).toEqual(['failed', []]);
  isBroken = false;
  expect((await send('RETRY')).value).toBe('refuted');
});

test('a position that is lost, or has nothing left to decide, is no puzzle', async () => {
  const nearlyWon = endOf(position, stepsNamed(position, line.slice(0, -1)));
  for (const unfit of [playMove(position, wrongMove), nearlyWon]) {
    expect((await start(puzzleOf(unfit)).judged()).value).toBe('unfit');
  }
});

test.each(LESSON_NAMES)('the hints solve each puzzle of the lesson “%s”', async (name) => {
  for (const puzzle of LESSONS[name]) expect((await followHints(start(puzzle))).hasTag('solved')).toBe(true);
});

describe.each([
  ['house-of-commons', PRESETS['house-of-commons']],
  ['red-moon', PRESETS['red-moon']],
  ['Mini with early shuffles', { ...PRESETS.mini, early: 'yes' }],
])('a mistake from %s', (_, rules) => {
  const puzzles = [1, 2, 3].flatMap((deal) => carelessGame(deal, rules).found.map(({ events }) => events[0].puzzle));

  test('is wrong again, and the hints get past it, also from a link that has no line', async () => {
    expect(puzzles).not.toEqual([]);
    for (const puzzle of puzzles.flatMap((one) => [one, { ...one, line: undefined }])) {
      const attempt = start(puzzle);
      await attempt.judged();
      expect((await attempt.send('PLAY', { step: mistakeOf(puzzle) })).value).toBe('refuted');
      await attempt.send('UNDO');
      expect((await followHints(attempt)).hasTag('solved')).toBe(true);
      expect(attempt.facts[0]).toBe('missed');
    }
  });
});
