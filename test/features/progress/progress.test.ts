import { expect, test } from 'vitest';
import { courseOf } from '../../../src/features/progress/model/course.ts';
import { waysInto } from '../../../src/features/progress/rows.ts';
import { summarize } from '../../../src/game/index.ts';
import { bestsByDeal } from '../../../src/library/bests.ts';
import { listedGame } from '../../../src/library/counting.ts';
import { timedGame } from '../../support/games.ts';

test.each([
  ['nothing', [], []],
  ['too few values for a trend', [10], [10]],
  ['a window and one more', [0, 0, 20, 20, 40], [10, 20]],
  ['more values than the span', [0, 0, 0, 0, 0, 40, 40, 40], [0, 10, 20, 30]],
])('the course of %s', (_, values, course) => {
  expect(courseOf(values, 4, 3)).toEqual(course);
});

const listed = (id, about, more = {}) => listedGame(summarize(timedGame(id, about, 1, more)));

test('a row resumes a game of mine that is in play, and shows the replay of any other', () => {
  const ways = (about, more) => waysInto(listed('game', about, more), undefined).slice(0, 2);
  expect(ways('gaps: a win', { cut: 9 })).toEqual(['resume', 'watch']);
  expect(ways('gaps: a loss')).toEqual(['watch', 'resume']);
  expect(ways('gaps: a win')).toEqual(['watch', 'review']);
  expect(ways('gaps: a win', { cut: 9, origin: 'shared' })).toEqual(['watch', 'review']);
});

test('a challenge can only be played until I have finished its deal, and is then compared', () => {
  const challenge = listed('shared-challenge-1', 'gaps: a win', { origin: 'shared' });
  const answer = (cut) => bestsByDeal([listed('mine', 'gaps: a win', { cut })]).get(challenge.setup);
  expect([waysInto(challenge, undefined), waysInto(challenge, answer(9))]).toEqual([['answer'], ['answer']]);
  expect(waysInto(challenge, answer(0))[0]).toBe('compare');
});
