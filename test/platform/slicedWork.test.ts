import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { createSlicer } from '../../src/platform/slicedWork.ts';
import { DEFAULT_RULES, openingPosition } from '../../src/rules/index.ts';
import { solve, solving } from '../../src/solver/index.ts';

function* endless(counter) {
  for (;;) yield void counter.steps++;
}

test('a search that replaces a dropped one gives the answer it would give alone', async () => {
  const [slow, next] = [3, 2].map((deal) => openingPosition(deal, { ...DEFAULT_RULES, twos: 'free' }));
  const effort = { positions: 60_000 };
  const alone = solve(next, effort);
  const { run, drop } = createSlicer();
  const dropped = expect(run(solving(slow, { positions: 1_000_000 }))).rejects.toThrow('dropped');
  drop();
  expect(await run(solving(next, effort))).toEqual(alone);
  await dropped;
});

test('work takes no step while it is paused, and goes on after', async () => {
  const { run, drop, setPaused } = createSlicer();
  const counter = { steps: 0 };
  const ended = run(endless(counter)).catch(() => {});
  const before = counter.steps;
  setPaused(true);
  await sleep(20);
  expect(counter.steps).toBe(before);
  setPaused(false);
  await expect.poll(() => counter.steps, { timeout: 10_000 }).toBeGreaterThan(before);
  setPaused(true);
  await sleep(20);
  drop();
  await ended;
});
