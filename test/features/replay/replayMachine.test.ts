import { expect, test } from 'vitest';
import { createActor, SimulatedClock } from 'xstate';
import { replayMachine } from '../../../src/features/replay/model/replayMachine.ts';
import { bestResult, lineTo } from '../../../src/game/index.ts';
import { formatStep } from '../../../src/rules/index.ts';
import { newGame, play, vector, vectorGame } from '../../support/games.ts';

function start(game) {
  const clock = new SimulatedClock();
  const actor = createActor(replayMachine, { input: { game, final: bestResult(game).node }, clock }).start();
  const send = (type, more = {}) => {
    actor.send({ type, ...more });
    return actor.getSnapshot().context.index;
  };
  const line = () => {
    const { timeline, index } = actor.getSnapshot().context;
    return lineTo(game, timeline.frames[index]).map(formatStep).join(' ');
  };
  return { actor, clock, send, line };
}

const branched = play(newGame(2), '9C 2H/2 5D undo undo 2D/2 6S');

test('seeking stays within the game, and finds each shuffle', () => {
  const { send } = start(vectorGame('gaps: a win'));
  expect([send('STEP', { by: -1 }), send('SEEK', { index: 999 }), send('FIRST')]).toEqual([0, 119, 0]);
  const shuffles = vector('gaps: a win').words.flatMap((word, index) => (word === 'shuffle' ? index + 1 : []));
  expect([1, 1, 1, 1].map((by) => send('STEP_SHUFFLE', { by }))).toEqual([...shuffles, 119]);
  expect([-1, -1, -1, -1].map((by) => send('STEP_SHUFFLE', { by }))).toEqual([...shuffles.toReversed(), 0]);
});

test('playing follows the speed, stops at the end, and starts again from the deal', () => {
  const { actor, clock, send } = start(branched);
  const state = () => [actor.getSnapshot().value, actor.getSnapshot().context.index];
  send('SPEED', { speed: 2 });
  send('PLAY');
  clock.increment(350);
  expect(state()).toEqual(['playing', 1]);
  send('TOGGLE');
  clock.increment(350);
  expect(state()).toEqual(['paused', 1]);
  send('TOGGLE');
  for (const _ of [1, 2, 3]) clock.increment(350);
  expect(state()).toEqual(['paused', 3]);
  send('TOGGLE');
  send('PAUSE');
  expect(state()).toEqual(['paused', 0]);
});

test('a branch is followed to its end, and a change of mode keeps the place', () => {
  const { send, line } = start(branched);
  send('FOLLOW', { node: 2 });
  send('LAST');
  expect(line()).toBe('9C 2H/2 5D');
  expect([send('MODE', { mode: 'history' }), line()]).toEqual([3, '9C 2H/2 5D']);
  expect([send('STEP', { by: 1 }), line()]).toEqual([4, '9C 2H/2']);
  expect([send('MODE', { mode: 'line' }), line()]).toEqual([1, '9C']);
});
