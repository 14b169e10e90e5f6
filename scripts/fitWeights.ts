import { ENTRIES, entriesOf, TRAITS } from '../src/solver/traits.ts';

/** Positions that one lane of one search expanded, each as its traits. */
export interface Contest {
  /** From 0 for the first lane to 1 for the last. */
  readonly stage: number;
  /** Those on the line that won. */
  readonly winners: readonly Int16Array[];
  readonly losers: readonly Int16Array[];
  readonly importance: number;
}

/** Pulls weights towards 0, which keeps those that the samples say little about from running wild. */
const RIDGE = 10;
const PASSES = 20;
const BATCHES = 16;
const FIRST_STEP = 0.03;

const ENTRIES_OF = Array.from({ length: TRAITS }, (_, trait) => entriesOf(trait));

// A fit is each entry's weight half-way through the lanes, followed by each entry's change from first lane to last.

/** The slope of the logistic loss of ranking each winner over each loser. */
function gradientOf(fit: Float64Array, contests: readonly Contest[]): Float64Array {
  const gradient = fit.map((weight) => (weight * RIDGE) / BATCHES);
  for (const { stage, winners, losers, importance } of contests) {
    const lateness = stage - 0.5;
    const positions = [...winners, ...losers];
    const scores = positions.map((traits) => {
      let score = 0;
      for (const trait of traits)
        for (const entry of ENTRIES_OF[trait]) score += fit[entry] + lateness * fit[ENTRIES + entry];
      return score;
    });
    const slopes = scores.map(() => 0);
    for (let winner = 0; winner < winners.length; winner++) {
      for (let loser = winners.length; loser < positions.length; loser++) {
        const slope = importance / winners.length / losers.length / (1 + Math.exp(scores[winner] - scores[loser]));
        slopes[winner] -= slope;
        slopes[loser] += slope;
      }
    }
    positions.forEach((traits, index) => {
      for (const trait of traits) {
        for (const entry of ENTRIES_OF[trait]) {
          gradient[entry] += slopes[index];
          gradient[ENTRIES + entry] += slopes[index] * lateness;
        }
      }
    });
  }
  return gradient;
}

/** Each entry's weight in the first lane and in the last, as log odds. It descends by Adam, with shrinking steps. */
export function fitWeights(contests: readonly Contest[]): number[][] {
  const [fit, momentum, variance] = [0, 0, 0].map(() => new Float64Array(ENTRIES * 2));
  const steps = PASSES * BATCHES;
  for (let step = 1; step <= steps; step++) {
    const batch = contests.filter((_, index) => index % BATCHES === step % BATCHES);
    gradientOf(fit, batch).forEach((slope, index) => {
      momentum[index] += (slope - momentum[index]) * 0.1;
      variance[index] += (slope ** 2 - variance[index]) * 0.01;
      const spread = Math.sqrt(variance[index] / (1 - 0.99 ** step)) + 0.001;
      fit[index] -= (FIRST_STEP * (1 - step / steps) * momentum[index]) / (1 - 0.9 ** step) / spread;
    });
  }
  return [-0.5, 0.5].map((lateness) =>
    Array.from({ length: ENTRIES }, (_, entry) => fit[entry] + lateness * fit[ENTRIES + entry]),
  );
}
