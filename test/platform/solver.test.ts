import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { observable } from '../../src/library/observable.ts';
import { solver } from '../../src/platform/solver.ts';

const terminate = vi.fn();

class SilentWorker extends EventTarget {
  terminate = terminate;
  postMessage() {}
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('Worker', SilentWorker);
});
afterEach(() => vi.useRealTimers());

test('a worker that has gone silent is ended and its search fails, but not while it is paused', async () => {
  const [isPaused, onFailure] = [observable(false), vi.fn()];
  solver('makePuzzle', [1, 1], { signal: new AbortController().signal, isPaused }).catch(onFailure);
  isPaused.set(true);
  await vi.advanceTimersByTimeAsync(600_000);
  isPaused.set(false);
  await vi.advanceTimersByTimeAsync(15_000);
  expect(onFailure).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(15_000);
  expect([onFailure.mock.calls.length, terminate.mock.calls.length]).toEqual([1, 1]);
});
