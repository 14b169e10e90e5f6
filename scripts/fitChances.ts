import { chanceBy } from '../src/solver/chanceModel.ts';

export interface Observation {
  readonly terms: readonly number[];
  readonly samples: number;
  /** The mean chance of winning over the samples. */
  readonly chance: number;
}

/** Pulls weights towards 0, which keeps those that the samples say little about from running wild. */
const RIDGE = 0.1;
const NEWTON_STEPS = 12;

/** Solves a positive definite system, given as rows with their right-hand side last, by Gauss-Jordan elimination. */
function solveSystem(rows: number[][]): number[] {
  rows.forEach((pivotRow, pivot) => {
    for (const row of rows) {
      if (row === pivotRow) continue;
      const factor = row[pivot] / pivotRow[pivot];
      for (let column = pivot; column < row.length; column++) row[column] -= factor * pivotRow[column];
    }
  });
  return rows.map((row, index) => row[rows.length] / row[index]);
}

/** Logistic regression, by Newton's method. */
export function fitChances(observations: readonly Observation[]): number[] {
  const size = observations[0].terms.length;
  let weights: number[] = new Array(size).fill(0);
  for (let step = 0; step < NEWTON_STEPS; step++) {
    const system = weights.map((weight, i) => [...weights.map((_, j) => (i === j ? RIDGE : 0)), -RIDGE * weight]);
    for (const { terms, samples, chance } of observations) {
      const fitted = chanceBy(weights, terms);
      system.forEach((row, i) => {
        const slope = samples * fitted * (1 - fitted) * terms[i];
        for (let j = 0; j < size; j++) row[j] += slope * terms[j];
        row[size] += samples * (chance - fitted) * terms[i];
      });
    }
    const change = solveSystem(system);
    weights = weights.map((weight, i) => weight + change[i]);
  }
  return weights;
}
