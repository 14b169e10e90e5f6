import 'fake-indexeddb/auto';
import { onTestFinished } from 'vitest';
import { keepGames } from '../../src/features/backup/model/restoring.ts';
import { countedGames } from '../../src/library/counting.ts';
import { createLibrary } from '../../src/library/library.ts';
import { statisticsOf } from '../../src/library/statistics.ts';
import { openStore } from '../../src/store/index.ts';

/** Later than any test's play. */
export const TODAY = Date.UTC(2026, 11, 25, 12);

let serial = 0;

/** A library over a database of its own. Two with the same name are two tabs. */
export function newLibrary(name = `library-${serial++}`) {
  const store = openStore(name);
  onTestFinished(store.close);
  const library = createLibrary(store);
  async function listed() {
    await library.listing.refresh();
    return library.listing.get().listing.games;
  }
  return {
    ...library,
    name,
    store,
    listed,
    figures: async () => statisticsOf(countedGames(await listed())),
    keep: (games, now = TODAY) => keepGames(library, { games, now }, () => {}),
    logs: async () => Promise.all((await store.ids()).map(async (id) => (await store.open(id)).game)),
  };
}
