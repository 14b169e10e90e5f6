import * as v from 'valibot';
import type { Summary } from '../game/index.ts';
import {
  isMistake,
  type Mistake,
  madeIn,
  REASON_CODES,
  type Reason,
  type ReasonCode,
  type Review,
  type RoundReport,
} from '../rules/index.ts';

// Reviews take seconds to make, so they are kept. They follow from the logs alone, and any of them may be thrown away.

/** Raise this when reviews come out differently. Those of another version are made again. */
export const REVIEW_VERSION = 3;
/** Scores since this version are still read, as making a whole history of accuracy again takes minutes. */
export const OLDEST_SCORE_VERSION = 2;

/** A review belongs to a line of play, whichever game holds it. */
export const lineKey = ({ deal, fingerprint }: Pick<Summary, 'deal' | 'fingerprint'>): string =>
  `${deal}-${fingerprint}`;

/** What a player can work on: a kind of mistake, keeping the runs level, or looking further ahead. */
export const HABITS = [...REASON_CODES, 'level', 'plan'] as const;
export type Habit = (typeof HABITS)[number];

const CostSchema = v.object({ habit: v.picklist(HABITS), cost: v.number() });
type Cost = v.InferOutput<typeof CostSchema>;

export const ScoreSchema = v.object({
  accuracy: v.nullable(v.pipe(v.number(), v.minValue(0), v.maxValue(100))),
  /** One for each mistake that is sure. */
  reasons: v.array(v.picklist(REASON_CODES)),
  /** The chance to win that was given away, by the habit that would have kept it. Version 2 has none. */
  costs: v.optional(v.array(CostSchema)),
});

/** All that statistics need of a review. */
export type Score = v.InferOutput<typeof ScoreSchema>;

/** A reason that lies more steps away than this is found only by planning. */
const STEPS_IN_SIGHT = 3;
/** With endless shuffles a missed win costs no chance, and still counts for this much. */
const LEAST_COST = 0.01;

function habitAgainst(code: ReasonCode, { first }: Reason): Habit {
  const isAboutOrder = code === 'needed-here' || code === 'leader-first';
  return isAboutOrder && first.length > STEPS_IN_SIGHT ? 'plan' : code;
}

function costsOf(round: RoundReport, all: readonly Mistake[]): Cost[] {
  const { shortfall, chance, coachChance } = round;
  if (shortfall === 'uneven') return [{ habit: 'level', cost: coachChance - chance }];
  const mistakes = madeIn(round, all);
  // Small slips that add up are a want of planning too.
  if (shortfall && mistakes.length === 0) return [{ habit: 'plan', cost: coachChance - chance }];
  return mistakes.flatMap(({ sure, reason, cost }) =>
    sure && reason.code !== 'unexplained'
      ? { habit: habitAgainst(reason.code, reason), cost: Math.max(cost, LEAST_COST) }
      : [],
  );
}

export function scoreOf({ accuracy, judgements, rounds }: Review): Score {
  const mistakes = judgements.filter(isMistake);
  return {
    accuracy,
    reasons: mistakes.flatMap(({ sure, reason }) => (sure && reason.code !== 'unexplained' ? [reason.code] : [])),
    costs: rounds.flatMap((round) => costsOf(round, mistakes)),
  };
}

/** Where only the kinds of mistake are known, each counts for the least. */
export const costsIn = ({ costs, reasons }: Score): Cost[] =>
  costs ?? reasons.map((habit) => ({ habit, cost: LEAST_COST }));

/** Every call may reject when storage fails. */
export interface ReviewStore {
  /** Only the latest reviews are kept whole. The score of each stays. */
  get(key: string): Promise<Review | undefined>;
  put(key: string, review: Review): Promise<void>;
  putScore(key: string, score: Score): Promise<void>;
  scores(): Promise<Map<string, Score>>;
  remove(keys: readonly string[]): Promise<void>;
}
