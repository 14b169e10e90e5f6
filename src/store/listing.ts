import { isSummary, SUMMARY_VERSION, type Summary, summarize } from '../game/index.ts';
import type { StoredListing } from '../library/store.ts';
import { type Connection, type Database, gameIds, type Writing } from './database.ts';
import { recordsOf } from './eventRecords.ts';
import { openGame } from './packs.ts';

const REBUILD_BATCH = 50;
const PAGE = 200;

/** A page at a time, so that reading years of games never blocks a tap. */
async function allSummaries(database: Database): Promise<Summary[]> {
  const all: Summary[] = [];
  for (let after: IDBKeyRange | null = null; ; ) {
    const page: Summary[] = await database.getAll('summaries', after, PAGE);
    all.push(...page);
    if (page.length < PAGE) return all;
    after = IDBKeyRange.lowerBound(page[PAGE - 1].id, true);
  }
}

async function storeSummary(transaction: Writing, summary: Summary): Promise<void> {
  const summaries = transaction.objectStore('summaries');
  const present = await summaries.get(summary.id);
  const isNewer = present !== undefined && present.v > SUMMARY_VERSION;
  // Another tab may have played on, or deleted the game, since it was read.
  const stillThere = await transaction.objectStore('events').getKey(recordsOf(summary.id));
  if (stillThere && !isNewer && !isSummary(present)) await summaries.put(summary);
}

/** Every game's summary. Those that are lost, damaged or out of date are rebuilt from their events. */
export async function listGames(connection: Connection): Promise<StoredListing> {
  const [stored, gameCount] = await connection.read((database) =>
    Promise.all([allSummaries(database), database.countFromIndex('events', 'seq', 0)]),
  );
  const games = stored.filter(isSummary);
  const unopenable: StoredListing['unopenable'][number][] = [];
  if (games.length !== gameCount || games.length !== stored.length) {
    const known = new Set(games.map(({ id }) => id));
    const lacking = (await connection.read(gameIds)).filter((id) => !known.has(id));
    for (let start = 0; start < lacking.length; start += REBUILD_BATCH) {
      const rebuilt: Summary[] = [];
      const ids = lacking.slice(start, start + REBUILD_BATCH);
      const batch = await connection.read((database) => Promise.all(ids.map((id) => openGame(database, id))));
      for (const [index, opened] of batch.entries()) {
        if (opened.game) rebuilt.push(summarize(opened.game));
        else if (opened.status !== 'missing') unopenable.push({ id: ids[index], status: opened.status });
      }
      games.push(...rebuilt);
      // With storage full the list is still right; it is only rebuilt again next time.
      await connection.write((tx) => Promise.all(rebuilt.map((summary) => storeSummary(tx, summary)))).catch(() => {});
    }
  }
  return { summaries: games, unopenable };
}
