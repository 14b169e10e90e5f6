import { isSummary, SUMMARY_VERSION, type Summary, summarize } from '../game/index.ts';
import type { Store, StoredListing } from '../library/store.ts';
import type { Connection } from './connection.ts';
import { type Database, gameIds, type Schema, type Writing } from './database.ts';
import { removeDuplicates } from './duplicates.ts';
import { recordsOf } from './eventRecords.ts';
import { openGame } from './packs.ts';

const REBUILD_BATCH = 50;
const PAGE = 200;

function* batchesOf<Item>(items: readonly Item[]): Generator<Item[]> {
  for (let start = 0; start < items.length; start += REBUILD_BATCH) yield items.slice(start, start + REBUILD_BATCH);
}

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

async function rebuild(connection: Connection<Schema>, ids: readonly string[]): Promise<StoredListing> {
  const summaries: Summary[] = [];
  const unopenable: StoredListing['unopenable'][number][] = [];
  for (const batch of batchesOf(ids)) {
    const opened = await connection.read((database) => Promise.all(batch.map((id) => openGame(database, id))));
    for (const [index, { status, game }] of opened.entries()) {
      if (game) summaries.push(summarize(game));
      else if (status !== 'missing') unopenable.push({ id: batch[index], status });
    }
  }
  return { summaries, unopenable };
}

/** Every game's summary. Those that are lost, damaged or out of date are rebuilt from their events. */
export async function listGames(connection: Connection<Schema>, update: Store['update']): Promise<StoredListing> {
  const [stored, gameCount] = await connection.read((database) =>
    Promise.all([allSummaries(database), database.countFromIndex('events', 'seq', 0)]),
  );
  const sound = stored.filter(isSummary);
  if (sound.length === gameCount && sound.length === stored.length) return { summaries: sound, unopenable: [] };

  const known = new Set(sound.map(({ id }) => id));
  const lacking = (await connection.read(gameIds)).filter((id) => !known.has(id));
  const { summaries: rebuilt, unopenable } = await rebuild(connection, lacking);
  const summaries = [...sound, ...rebuilt];
  try {
    // The old summaries are replaced only afterwards, so a migration that is cut off runs again.
    const outdated = new Set(stored.flatMap(({ id, v }) => (v < SUMMARY_VERSION ? id : [])));
    if (rebuilt.some(({ id }) => outdated.has(id))) await removeDuplicates(update, summaries);
    for (const batch of batchesOf(rebuilt)) {
      await connection.write((transaction) => Promise.all(batch.map((summary) => storeSummary(transaction, summary))));
    }
  } catch {
    // With storage full the list is still right. It is only rebuilt again next time.
  }
  return { summaries, unopenable };
}
