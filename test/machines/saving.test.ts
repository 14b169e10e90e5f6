import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { startSaving } from '../../machines/saving.ts';
import { DEFAULT_RULES } from '../../src/rules/index.ts';
import { newGame, play } from '../support/games.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** Each save waits until the test ends it. */
function start() {
  const calls = [];
  const save = (game, afterFailure) =>
    new Promise((resolve, reject) => calls.push({ game, afterFailure, resolve, reject }));
  const actor = startSaving(save);
  async function end(error = undefined) {
    if (error) calls.at(-1).reject(error);
    else calls.at(-1).resolve();
    await vi.advanceTimersByTimeAsync(0);
  }
  const state = () => [actor.getSnapshot().value, actor.getSnapshot().context.problem];
  return { actor, calls, end, state, save: (game) => actor.send({ type: 'SAVE', log: game }) };
}

const [first, other] = [newGame(2), newGame(1, DEFAULT_RULES, 'other')];

test('moves made during a save go in the next one, and games keep their order', async () => {
  const { calls, end, save, state } = start();
  const later = play(first, '9C 2D/2');
  for (const game of [first, play(first, '9C'), later, other]) save(game);
  for (const _ of [1, 2, 3]) await end();
  expect(calls.map(({ game }) => game)).toEqual([first, later, other]);
  expect(state()).toEqual(['saved', null]);
});

test.each([
  ['QuotaExceededError', 'full'],
  ['VersionError', 'newer'],
  ['UnknownError', 'unavailable'],
])('%s is "%s" until everything has caught up', async (name, problem) => {
  const { actor, calls, end, save, state } = start();
  save(first);
  save(other);
  await end(new DOMException('', name));
  expect(state()).toEqual(['failed', problem]);
  actor.send({ type: 'RETRY' });
  await end();
  expect(state()).toEqual(['writing', problem]);
  await end();
  expect(state()).toEqual(['saved', null]);
  expect(calls.map(({ afterFailure }) => afterFailure)).toEqual([false, true, true]);
});

test('a slow save is reported until it ends', async () => {
  const { end, save, state } = start();
  save(first);
  await vi.advanceTimersToNextTimerAsync();
  expect(state()).toEqual(['writing', 'unavailable']);
  await end();
  expect(state()).toEqual(['saved', null]);
});

test('a save that hangs is tried again, on request and unasked', async () => {
  const { actor, calls, save } = start();
  save(first);
  actor.send({ type: 'RETRY' });
  expect(calls).toHaveLength(2);
  await vi.advanceTimersByTimeAsync(25_000);
  expect(calls).toHaveLength(3);
});

test('forgetting the only unsaved game ends the problem', async () => {
  const { actor, end, save, state } = start();
  save(first);
  await end(new Error('refused'));
  actor.send({ type: 'FORGET', id: first.id });
  expect(state()).toEqual(['saved', null]);
});
