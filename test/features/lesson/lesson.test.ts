import { expect, test } from 'vitest';
import { FIRST_FULL_GAME, LESSON } from '../../../src/features/lesson/model/deals.ts';
import { topicAt } from '../../../src/features/lesson/model/lesson.ts';
import { generator, isWon, legalSteps, playStep, startOf } from '../../../src/rules/index.ts';

/** For each way to play the lesson: how it ends, its steps, and the rules in the order that they first come up. */
function allWays() {
  const [ways, seen] = [[], new Set()];
  (function playOn(position, depth, before) {
    const topics = new Set([...before, topicAt({ position, depth })?.name]);
    const key = `${position.cells} ${position.shufflesUsed} ${depth} ${[...topics]}`;
    if (seen.has(key)) return;
    seen.add(key);
    const steps = legalSteps(position);
    if (steps.length === 0) ways.push({ position, depth, topics: [...topics] });
    for (const step of steps) playOn(playStep(position, step, LESSON.deal), depth + 1, topics);
  })(startOf(LESSON), 0, []);
  return ways;
}

test('however the lesson is played, it tells every rule, takes its shuffle, and is won within 32 steps', () => {
  const ways = allWays();
  expect(ways.filter(({ topics }) => topics.includes('dead')).length).toBeGreaterThan(ways.length / 2);
  for (const { position, depth, topics } of ways) {
    expect([isWon(position), position.shufflesUsed]).toEqual([true, 1]);
    expect(depth).toBeLessThanOrEqual(32);
    expect(topics[0]).toBe('follow');
    expect(topics).toEqual(expect.arrayContaining(['run', 'two', 'shuffle']));
  }
});

test('moves made at random win the first full game more often than not', () => {
  const roll = generator(1, 0);
  const wins = Array.from({ length: 100 }, () => {
    let position = startOf(FIRST_FULL_GAME);
    for (let steps = legalSteps(position); steps.length > 0; steps = legalSteps(position))
      position = playStep(position, steps[roll() % steps.length], FIRST_FULL_GAME.deal);
    return isWon(position);
  });
  expect(wins.filter(Boolean).length).toBeGreaterThan(50);
});
