import { openDB } from 'idb';
import { expect, test, vi } from 'vitest';
import { skillOf } from '../../../src/features/progress/model/skill.ts';
import { followReview } from '../../../src/features/review/model/followReview.ts';
import { createReviews } from '../../../src/features/review/model/reviews.ts';
import { bestResult, summarize } from '../../../src/game/index.ts';
import { countedGames, listedGames } from '../../../src/library/counting.ts';
import { lineKey } from '../../../src/library/reviewStore.ts';
import { gamesUnder } from '../../../src/library/statistics.ts';
import { openReviewStore } from '../../../src/store/reviewStore.ts';
import { evaluatorOf } from '../../support/evaluator.ts';
import { helped, someGames, timedGame } from '../../support/games.ts';
import { newLibrary } from '../../support/library.ts';

const [win, loss] = someGames();
let databases = 0;

const reviewOf = (positions, accuracy = 80) => ({
  evaluations: positions.map(() => ({ chance: 1 })),
  judgements: [{ sure: true, reason: { code: 'needed-here' } }, { sure: false, reason: { code: 'other-two' } }, {}],
  rounds: [],
  accuracy,
  progress: 1,
});

async function start(name = `reviews-${databases++}`, store = openReviewStore(name)) {
  const library = newLibrary();
  for (const game of [win, loss]) await library.save(game);
  await library.listing.refresh();
  const jobs = [];
  const solver = (_, line, { signal, onProgress }) =>
    new Promise((resolve, reject) =>
      jobs.push({ line, signal, onProgress, reject, finish: () => resolve(reviewOf(line[0])) }),
    );
  const reviews = createReviews(evaluatorOf(solver), store, library);
  const watch = (game, { signal } = new AbortController()) =>
    reviews.review(game, bestResult(game).node, () => {}, signal);
  const started = (count) => vi.waitFor(() => expect(jobs).toHaveLength(count));
  return { name, library, reviews, jobs, watch, started };
}

test('a screen and the background share one review, which sees no deal number and is kept for the next visit', async () => {
  const { name, reviews, jobs, watch, started } = await start();
  reviews.enqueue([win.id]);
  await started(1);
  const screen = new AbortController();
  const left = watch(win, screen).catch(() => {});
  const stayed = watch(win);
  screen.abort();
  expect(JSON.stringify(jobs[0].line)).not.toContain('"deal"');
  jobs[0].finish();
  await Promise.all([left, stayed]);
  await vi.waitFor(() => expect(reviews.get().queue).toEqual([]));
  expect(jobs).toHaveLength(1);

  const next = await start(name);
  await next.reviews.load();
  expect(next.reviews.get().scores.get(lineKey(summarize(win)))).toMatchObject({
    accuracy: 80,
    reasons: ['needed-here'],
  });
  expect([(await next.watch(win)).accuracy, next.jobs]).toEqual([80, []]);
});

test('the review on screen can be cancelled, and reports its progress, its failure and its end', async () => {
  const { reviews, jobs, started } = await start();
  const reports = [];
  const follow = (game) =>
    followReview(reviews, game, bestResult(game).node, ({ state, review }) => reports.push([state, review?.progress]));
  const stop = follow(loss);
  await started(1);
  stop();
  follow(win);
  await started(2);
  expect(jobs.map(({ signal }) => signal.aborted)).toEqual([true, false]);
  jobs[1].onProgress({ progress: 0.5 });
  jobs[1].reject(new Error('no worker'));
  await vi.waitFor(() => expect(reports).toHaveLength(2));
  follow(win);
  await started(3);
  jobs[2].finish();
  await vi.waitFor(() =>
    expect(reports).toEqual([
      ['working', 0.5],
      ['failed', 0.5],
      ['done', 1],
    ]),
  );
});

test('a review that is forgotten, damaged or of another version is made again', async () => {
  const { name, reviews, jobs, watch, started } = await start();
  const key = lineKey(summarize(win));
  const damage = (change) => async () => {
    const database = await openDB(name);
    await database.put('reviews', { ...(await database.get('reviews', key)), ...change });
    database.close();
  };
  const spoilers = [() => {}, () => reviews.forget([summarize(win)]), damage({ review: 'junk' }), damage({ v: 0 })];
  for (const [index, spoil] of spoilers.entries()) {
    await spoil();
    const review = watch(win);
    await started(index + 1);
    jobs[index].finish();
    expect((await review).accuracy).toBe(80);
  }
});

test('a kept review is not written again, and brings back a score that was lost', async () => {
  const { name, jobs, watch, started } = await start();
  const review = watch(win);
  await started(1);
  jobs[0].finish();
  await review;
  const database = await openDB(name);
  await database.clear('scores');
  database.close();

  const store = openReviewStore(name);
  const put = vi.spyOn(store, 'put');
  expect((await (await start(name, store)).watch(win)).accuracy).toBe(80);
  expect(put).not.toHaveBeenCalled();
  expect([...(await store.scores()).values()]).toMatchObject([{ accuracy: 80 }]);
});

test('the score of a deleted game goes', async () => {
  const { name, library, reviews, jobs, watch, started } = await start();
  const review = watch(win);
  await started(1);
  jobs[0].finish();
  await review;
  await library.remove(win.id);
  await reviews.load();
  await vi.waitFor(async () => expect((await openReviewStore(name).scores()).size).toBe(0));
});

test('reviews work without their store, and the background stops on request or on a failure', async () => {
  const refuse = () => Promise.reject(new Error('no storage'));
  const { reviews, jobs, started } = await start('', { get: refuse, put: refuse, scores: refuse, remove: refuse });
  await reviews.load();
  reviews.enqueue([win.id, loss.id]);
  await started(1);
  jobs[0].finish();
  await started(2);
  reviews.stop();
  await vi.waitFor(() => expect([jobs[1].signal.aborted, reviews.get().scores.size]).toEqual([true, 1]));
  reviews.enqueue([loss.id]);
  await started(3);
  jobs[2].reject(new Error('no worker'));
  await vi.waitFor(() => expect(reviews.get()).toMatchObject({ queue: [], failed: true }));
});

test('skill counts the reviewed games that the player played by themselves', () => {
  const assisted = helped(timedGame('assisted', 'blue-moon: a win', 0, { cut: 60 }), 'autoplay');
  const games = countedGames(listedGames([...someGames().slice(0, 4), assisted].map(summarize)));
  const scores = new Map([
    [lineKey(summarize(win)), { accuracy: 90, reasons: ['leader-first'], costs: [{ habit: 'level', cost: 0.2 }] }],
    [
      lineKey(summarize(loss)),
      {
        accuracy: 60,
        reasons: ['needed-here', 'needed-here', 'needed-here'],
        costs: Array(3).fill({ habit: 'needed-here', cost: 0.1 }),
      },
    ],
    [lineKey(summarize(assisted)), { accuracy: 100, reasons: ['play-on'], costs: [{ habit: 'play-on', cost: 1 }] }],
  ]);
  const { reviewed, unreviewed, trend, mistakes, habit } = skillOf(games, scores);
  expect([reviewed, unreviewed].map((list) => list.map(({ id }) => id))).toEqual([
    ['first-win', 'loss', 'undo-win'],
    ['montana-win'],
  ]);
  expect(trend.map(({ rate }) => Math.round(rate * 100))).toEqual([90, 75, 80]);
  expect(mistakes).toEqual([
    { code: 'needed-here', count: 3 },
    { code: 'leader-first', count: 2 },
  ]);
  expect(habit).toBe('level');
  expect(skillOf(gamesUnder(games, 'montana'), scores).trend).toEqual([]);
});

test('advice forgets what cost much before the last ten games', () => {
  const games = Array.from({ length: 11 }, (_, deal) => ({ ...listedGames([summarize(win)])[0], deal }));
  const costsIn = ({ deal }) => [deal === 0 ? { habit: 'level', cost: 0.9 } : { habit: 'plan', cost: 0.05 }];
  const scores = new Map(games.map((game) => [lineKey(game), { accuracy: 50, reasons: [], costs: costsIn(game) }]));
  expect([games.slice(0, 10), games].map((some) => skillOf(some, scores).habit)).toEqual(['level', 'plan']);
});

test('a score without costs still gives advice, by its kinds of mistake', () => {
  const scores = new Map([
    [lineKey(summarize(win)), { accuracy: 50, reasons: ['needed-here', 'other-two', 'other-two'] }],
  ]);
  expect(skillOf(listedGames([summarize(win)]), scores).habit).toBe('other-two');
});
