import type { DBSchema, IDBPDatabase } from 'idb';
import * as v from 'valibot';
import {
  OLDEST_SCORE_VERSION,
  REVIEW_VERSION,
  type ReviewStore,
  type Score,
  ScoreSchema,
  scoreOf,
} from '../library/reviewStore.ts';
import type { Review } from '../rules/index.ts';
import { connect, type Write } from './connection.ts';

const WHOLE_REVIEWS_KEPT = 50;

interface Schema extends DBSchema {
  scores: { key: string; value: Score & { key: string; v: number } };
  reviews: { key: string; value: { key: string; v: number; at: number; review: Review }; indexes: { at: number } };
}

const objects = v.array(v.instance(Object));
const StoredScore = v.object({
  ...ScoreSchema.entries,
  key: v.string(),
  v: v.pipe(v.number(), v.minValue(OLDEST_SCORE_VERSION), v.maxValue(REVIEW_VERSION)),
});
const StoredReview = v.object({
  v: v.literal(REVIEW_VERSION),
  review: v.object({ evaluations: objects, judgements: objects, rounds: objects, progress: v.literal(1) }),
});

function createStores(database: IDBPDatabase<Schema>): void {
  database.createObjectStore('scores', { keyPath: 'key' });
  database.createObjectStore('reviews', { keyPath: 'key' }).createIndex('at', 'at');
}

async function putScore(transaction: Write<Schema>, key: string, score: Score): Promise<void> {
  await transaction.objectStore('scores').put({ key, v: REVIEW_VERSION, ...score });
}

/** A database of its own, so that nothing here can hold up a game's save. */
export function openReviewStore(name = 'gaps-reviews'): ReviewStore {
  const { read, write } = connect(name, createStores);

  return {
    async get(key) {
      const record = await read((database) => database.get('reviews', key));
      return v.is(StoredReview, record) ? record.review : undefined;
    },

    put: (key, review) =>
      write(async (transaction) => {
        const reviews = transaction.objectStore('reviews');
        await putScore(transaction, key, scoreOf(review));
        await reviews.put({ key, v: REVIEW_VERSION, at: Date.now(), review });
        const oldestFirst = await reviews.index('at').getAllKeys();
        for (const old of oldestFirst.slice(0, -WHOLE_REVIEWS_KEPT)) await reviews.delete(old);
      }),

    putScore: (key, score) => write((transaction) => putScore(transaction, key, score)),

    async scores() {
      const records = await read((database) => database.getAll('scores'));
      return new Map(records.filter((record) => v.is(StoredScore, record)).map((record) => [record.key, record]));
    },

    remove: (keys) =>
      write(async (transaction) => {
        const stores = [transaction.objectStore('scores'), transaction.objectStore('reviews')];
        await Promise.all(stores.flatMap((store) => keys.map((key) => store.delete(key))));
      }),
  };
}
