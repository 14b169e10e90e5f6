import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import * as v from 'valibot';
import { REVIEW_VERSION, type ReviewStore, type Score, ScoreSchema, scoreOf } from '../library/reviewStore.ts';
import type { Review } from '../rules/index.ts';
import { patiently } from './database.ts';

const WHOLE_REVIEWS_KEPT = 50;

interface Schema extends DBSchema {
  scores: { key: string; value: Score & { key: string; v: number } };
  reviews: { key: string; value: { key: string; v: number; at: number; review: Review }; indexes: { at: number } };
}

const STORES: ['scores', 'reviews'] = ['scores', 'reviews'];

const objects = v.array(v.instance(Object));
const StoredScore = v.object({ ...ScoreSchema.entries, key: v.string(), v: v.literal(REVIEW_VERSION) });
const StoredReview = v.object({
  v: v.literal(REVIEW_VERSION),
  review: v.object({ evaluations: objects, judgements: objects, rounds: objects, progress: v.literal(1) }),
});

function createStores(database: IDBPDatabase<Schema>): void {
  database.createObjectStore('scores', { keyPath: 'key' });
  database.createObjectStore('reviews', { keyPath: 'key' }).createIndex('at', 'at');
}

async function putScore(database: IDBPDatabase<Schema>, key: string, score: Score): Promise<void> {
  await database.put('scores', { key, v: REVIEW_VERSION, ...score });
}

/** A database of its own, so that nothing here can hold up a save, and the games' database keeps its version. */
export function openReviewStore(name = 'gaps-reviews'): ReviewStore {
  async function using<Value>(work: (database: IDBPDatabase<Schema>) => Promise<Value>): Promise<Value> {
    const database = await patiently(openDB<Schema>(name, 1, { upgrade: createStores }));
    return work(database).finally(() => database.close());
  }

  return {
    async get(key) {
      const record = await using((database) => database.get('reviews', key));
      return v.is(StoredReview, record) ? record.review : undefined;
    },

    put: (key, review) =>
      using(async (database) => {
        await putScore(database, key, scoreOf(review));
        await database.put('reviews', { key, v: REVIEW_VERSION, at: Date.now(), review });
        const oldestFirst = await database.getAllKeysFromIndex('reviews', 'at');
        for (const old of oldestFirst.slice(0, -WHOLE_REVIEWS_KEPT)) await database.delete('reviews', old);
      }),

    putScore: (key, score) => using((database) => putScore(database, key, score)),

    async scores() {
      const records = await using((database) => database.getAll('scores'));
      return new Map(records.filter((record) => v.is(StoredScore, record)).map((record) => [record.key, record]));
    },

    remove: (keys) =>
      using(async (database) => {
        const transaction = database.transaction(STORES, 'readwrite');
        const requests = STORES.flatMap((store) => keys.map((key) => transaction.objectStore(store).delete(key)));
        await Promise.all([...requests, transaction.done]);
      }),
  };
}
