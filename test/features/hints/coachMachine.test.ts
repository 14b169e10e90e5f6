import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createActor } from 'xstate';
import { coachMachine } from '../../../src/features/hints/model/coachMachine.ts';
import { lineTo, positionOf } from '../../../src/game/index.ts';
import { finishingLine, formatStep } from '../../../src/rules/index.ts';
import { evaluatorByHand } from '../../support/evaluator.ts';
import { newGame, play, vector } from '../../support/games.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const { words } = vector('gaps: a win');
const after = (count) => positionOf(play(newGame(2), words.slice(0, count)));
const answer = { verdict: 'no-win', chance: 0.9, settled: true, line: lineTo(play(newGame(2), words.slice(0, 40))) };
const unknown = { ...answer, verdict: 'unknown', settled: false };

function start({ position = after(0), meter = false } = {}) {
  const { evaluator, searches: all } = evaluatorByHand();
  const searches = (name = 'advise') => all.filter((search) => search.name === name);
  const actor = createActor(coachMachine, { input: { evaluator, position } });
  const emitted = [];
  actor.on('*', (event) => emitted.push(event.step ? formatStep(event.step) : event.type));
  actor.start();
  actor.send({ type: 'METER', on: meter });
  const send = async (type, more = {}) => {
    actor.send({ type, ...more });
    await vi.advanceTimersByTimeAsync(0);
  };
  const reply = async (found = answer) => {
    searches().at(-1).resolve(found);
    await vi.advanceTimersByTimeAsync(0);
  };
  return {
    searches,
    emitted,
    send,
    reply,
    state: () => actor.getSnapshot().value.hinting ?? actor.getSnapshot().value,
    known: () => actor.getSnapshot().context.answer,
  };
}

test('a hint is the aim, then the way, then why a move should wait, and counts once', async () => {
  const { emitted, searches, send, reply, state } = start();
  await send('HINT');
  await send('HINT');
  await reply();
  const states = [state()];
  for (let press = 0; press < 3; press++) states.push(await send('HINT').then(state));
  expect(states).toEqual(['showingAim', 'showingWay', 'showingWhy', 'showingWay']);
  expect([emitted, searches().length]).toEqual([['hinted'], 1]);
});

test('the next hint along the line shows at once, up to its shuffle', async () => {
  const { searches, send, reply, known, state } = start();
  await send('HINT');
  await reply();
  for (const count of [1, 20, 39]) {
    await send('POSITION', { position: after(count) });
    await send('HINT');
    expect([formatStep(known().line[0]), state()]).toEqual([words[count], 'showingAim']);
  }
  expect(searches()).toHaveLength(1);
});

test('a failure while deepening leaves the hint as it is', async () => {
  const { emitted, searches, send, reply, state, known } = start();
  await send('HINT');
  await reply(unknown);
  searches('weigh')[0].reject(new Error('no worker'));
  await vi.runAllTimersAsync();
  expect([state(), known(), emitted]).toEqual(['showingAim', unknown, ['hinted']]);
});

test('a move cancels the search, and its late answer is dropped', async () => {
  const { emitted, searches, send, reply, state, known } = start();
  await send('HINT');
  await send('POSITION', { position: after(1) });
  await vi.runAllTimersAsync();
  await reply();
  expect([searches()[0].signal.aborted, state(), known(), emitted]).toEqual([true, 'idle', null, []]);
});

test('the meter waits for a pause in play, and comes back by itself after failures that it reports once', async () => {
  const { emitted, searches, send, reply, known } = start();
  await send('METER', { on: true });
  for (const count of [1, 2, 3]) await send('POSITION', { position: after(count) });
  for (let failures = 0; failures < 2; failures++) {
    await vi.advanceTimersToNextTimerAsync();
    searches().at(-1).reject(new Error('no worker'));
    await vi.advanceTimersByTimeAsync(1000);
    expect(searches()).toHaveLength(failures + 1);
  }
  await vi.advanceTimersToNextTimerAsync();
  await reply();
  expect([known(), emitted]).toEqual([answer, ['failed', 'recovered']]);
});

test('a meter that leaves the screen stops its search', async () => {
  const { searches, send } = start({ meter: true });
  await vi.runAllTimersAsync();
  await send('METER', { on: false });
  await vi.runAllTimersAsync();
  expect(searches().map(({ signal }) => signal.aborted)).toEqual([true]);
});

test('a hint that fails is reported each time, and does not count', async () => {
  const { emitted, searches, send, state } = start();
  for (let presses = 0; presses < 2; presses++) {
    await send('HINT');
    searches().at(-1).reject(new Error('no worker'));
    await vi.runAllTimersAsync();
  }
  expect([state(), emitted]).toEqual(['idle', ['failed', 'failed']]);
});

test('playing for the player goes a step at a time, until it is stopped', async () => {
  const { emitted, send, reply } = start({ meter: true });
  await vi.advanceTimersToNextTimerAsync();
  await send('AUTOPLAY');
  await reply();
  for (const count of [1, 2]) {
    await vi.advanceTimersToNextTimerAsync();
    await send('POSITION', { position: after(count) });
  }
  await send('STOP');
  await vi.runAllTimersAsync();
  expect(emitted).toEqual(words.slice(0, 2));
});

test('finishing needs no search, and is offered only when extending runs wins', async () => {
  expect([0, 100, 119].map((count) => finishingLine(after(count)))).toEqual([null, null, null]);
  const { emitted, searches, send, state } = start({ position: after(118) });
  await send('FINISH');
  await vi.runAllTimersAsync();
  await send('POSITION', { position: after(119) });
  expect([emitted, searches(), state()]).toEqual([['KH'], [], 'idle']);
});
