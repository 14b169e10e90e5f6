import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createActor } from 'xstate';
import { coachMachine } from '../../machines/coach.ts';
import { lineTo, positionOf } from '../../src/game/index.ts';
import { finishingLine, formatStep } from '../../src/rules/index.ts';
import { newGame, play, vector } from '../support/games.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const { words } = vector('gaps: a win');
const after = (count) => positionOf(play(newGame(2), words.slice(0, count)));
const answer = { verdict: 'no-win', chance: 0.9, line: lineTo(play(newGame(2), words.slice(0, 40))) };

function start({ position = after(0), meter = false } = {}) {
  const searches = [];
  const solve = (_, signal) => new Promise((resolve, reject) => searches.push({ signal, resolve, reject }));
  const actor = createActor(coachMachine, { input: { solve, position, meter } });
  const emitted = [];
  actor.on('*', (event) => emitted.push(event.step ? formatStep(event.step) : event.type));
  actor.start();
  const send = async (type, more = {}) => {
    actor.send({ type, ...more });
    await vi.advanceTimersByTimeAsync(0);
  };
  const reply = async (index = searches.length - 1) => {
    searches[index].resolve(answer);
    await vi.advanceTimersByTimeAsync(0);
  };
  return {
    searches,
    emitted,
    send,
    reply,
    state: () => actor.getSnapshot().value,
    known: () => actor.getSnapshot().context.answer,
  };
}

test('a hint is the gap and then the card, and counts once', async () => {
  const { emitted, searches, send, reply, state } = start();
  await send('HINT');
  await send('HINT');
  await reply();
  expect(state()).toBe('showingGap');
  await send('HINT');
  await send('HINT');
  expect([state(), emitted, searches.length]).toEqual(['showingCard', ['hinted'], 1]);
});

test('the next hint along the line needs no search, up to its shuffle', async () => {
  const { searches, send, reply, known } = start();
  await send('HINT');
  await reply();
  for (const count of [1, 20, 39]) {
    await send('POSITION', { position: after(count) });
    await send('HINT');
    expect(formatStep(known().line[0])).toBe(words[count]);
  }
  expect(searches).toHaveLength(1);
});

test('a move cancels the search, and its late answer is dropped', async () => {
  const { emitted, searches, send, reply, state, known } = start();
  await send('HINT');
  await send('POSITION', { position: after(1) });
  await reply(0);
  expect([searches[0].signal.aborted, state(), known(), emitted]).toEqual([true, 'idle', null, []]);
});

test('the meter waits for a pause in play, and rests after a failure', async () => {
  const { emitted, searches, send } = start();
  await send('METER', { on: true });
  for (const count of [1, 2, 3]) await send('POSITION', { position: after(count) });
  await vi.advanceTimersByTimeAsync(1000);
  searches[0].reject(new Error('no worker'));
  await vi.advanceTimersByTimeAsync(1000);
  await send('POSITION', { position: after(4) });
  await vi.advanceTimersByTimeAsync(1000);
  expect([searches.length, emitted]).toEqual([1, ['failed']]);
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
  expect([emitted, searches, state()]).toEqual([['KH'], [], 'idle']);
});
