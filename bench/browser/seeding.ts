import { type Game, summarize } from '../../src/game/index.ts';
import { usualGame } from './games.ts';
import type { Profile } from './profile.ts';

const DISTINCT_GAMES = 50;

/**
 * Stores `count` games, cycling through those given. The last hundred are as play leaves them, with a record for each
 * event. The others have one record each, as after a restore, since a million records take many minutes to write.
 */
export async function seed(profile: Profile, games: readonly Game[], count = games.length): Promise<void> {
  const page = await profile.open('licenses.txt', { slowdown: 1 });
  const json = JSON.stringify(games.map((game) => ({ events: game.events, summary: summarize(game) })));
  await page.evaluate(
    async ([json, count, v]) => {
      const games: { events: { at: number }[]; summary: ReturnType<typeof summarize> }[] = JSON.parse(json);
      const opening = indexedDB.open('gaps');
      await new Promise((resolve) => opening.addEventListener('success', resolve));
      for (let index = 0; index < count; ) {
        const transaction = opening.result.transaction(['events', 'summaries', 'meta'], 'readwrite');
        for (const end = Math.min(count, index + 100); index < end; index++) {
          const { events, summary } = games[index % games.length];
          const [game, later] = [count === 1 ? summary.id : `${index}-${summary.id}`, index * 3 * 3_600_000];
          const log = events.map((event) => ({ ...event, at: event.at + later }));
          for (const [seq, part] of (count - index > 100 ? [log] : log.map((event) => [event])).entries()) {
            transaction.objectStore('events').add({ v, game, seq, events: part });
          }
          const results = summary.results.map((result) => ({ ...result, at: result.at + later }));
          const times = { playedAt: summary.playedAt + later, dealtAt: summary.dealtAt + later };
          transaction.objectStore('summaries').add({ ...summary, ...times, results, id: game });
          transaction.objectStore('meta').put(game, 'current');
        }
        await new Promise((resolve) => transaction.addEventListener('complete', resolve));
      }
      opening.result.close();
    },
    [json, count, 1] as const,
  );
  await page.close();
}

export const seedUsualGames = (profile: Profile, count: number): Promise<void> =>
  seed(
    profile,
    Array.from({ length: DISTINCT_GAMES }, (_, index) => usualGame(index + 1)),
    count,
  );

/** Has the app make its own summaries, as another build may not read ours. */
export async function resummarize(profile: Profile): Promise<void> {
  const page = await profile.open('licenses.txt', { slowdown: 1 });
  const count = (isClearing: boolean) =>
    page.evaluate(async (isClearing) => {
      const opening = indexedDB.open('gaps');
      await new Promise((resolve) => opening.addEventListener('success', resolve));
      const store = opening.result.transaction('summaries', 'readwrite').objectStore('summaries');
      const counting = store.count();
      if (isClearing) store.clear();
      await new Promise((resolve) => store.transaction.addEventListener('complete', resolve));
      opening.result.close();
      return counting.result;
    }, isClearing);
  const games = await count(true);
  const app = await profile.open('#/history', { slowdown: 1 });
  while ((await count(false)) < games) await page.waitForTimeout(1000);
  await Promise.all([page.close(), app.close()]);
}
