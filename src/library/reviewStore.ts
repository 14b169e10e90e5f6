import * as v from 'valibot';
import type { Summary } from '../game/index.ts';
import { isMistake, REASON_CODES, type Review } from '../rules/index.ts';

// Reviews take seconds to make, so they are kept. They follow from the logs alone, and any of them may be thrown away.

/** Raise this when reviews come out differently. Those of another version are made again. */
export const REVIEW_VERSION = 2;

/** A review belongs to a line of play, whichever game holds it. */
export const lineKey = ({ deal, fingerprint }: Pick<Summary, 'deal' | 'fingerprint'>): string =>
  `${deal}-${fingerprint}`;

export const ScoreSchema = v.object({
  accuracy: v.nullable(v.pipe(v.number(), v.minValue(0), v.maxValue(100))),
  /** One for each mistake that is sure. */
  reasons: v.array(v.picklist(REASON_CODES)),
});

/** All that statistics need of a review. */
export type Score = v.InferOutput<typeof ScoreSchema>;

export const scoreOf = ({ accuracy, judgements }: Review): Score => ({
  accuracy,
  reasons: judgements.filter(isMistake).flatMap(({ sure, reason }) => (sure ? [reason.code] : [])),
});

/** Every call may reject when storage fails. */
export interface ReviewStore {
  /** Only the latest reviews are kept whole. The score of each stays. */
  get(key: string): Promise<Review | undefined>;
  put(key: string, review: Review): Promise<void>;
  putScore(key: string, score: Score): Promise<void>;
  scores(): Promise<Map<string, Score>>;
  remove(keys: readonly string[]): Promise<void>;
}
