import type { Rules } from '../rules/index.ts';

// The table of chances is stored as the weights of a smooth fit. That is a twentieth of the size, and it keeps the
// search from chasing entries that were merely lucky in the simulation.

/** The table has a level for 1 to 4 shuffles left. */
export const LEVELS = 4;

/**
 * The rule words that shape a round. `twos` has no effect under `suits=aces`. Of the mixes with `gaps=end` only Station
 * has a table, and the others borrow that of random gaps. All mixes with `fill=both` share one for each size.
 */
export function familyOf({ twos, gaps, suits, early, top, fill }: Rules): string {
  const size = top ? ` top=${top}` : '';
  if (fill) return `fill=both${size}`;
  const family = `${suits === 'aces' ? 'suits=aces' : `twos=${twos}`} gaps=${gaps} early=${early}${size}`;
  return family === 'twos=free gaps=end early=no' ? family : family.replace('gaps=end', 'gaps=random');
}

/** The terms of the fit for sorted run lengths: every product of up to three, then the count of rows of each length. */
export function termsOf(runs: readonly number[], fullRun: number): number[] {
  const factors = [1, ...runs.map((length) => (length - fullRun / 2) / (fullRun / 2))];
  const terms: number[] = [];
  for (let i = 0; i < factors.length; i++) {
    for (let j = 0; j <= i; j++) for (let k = 0; k <= j; k++) terms.push(factors[i] * factors[j] * factors[k]);
  }
  for (let length = 0; length <= fullRun; length++) terms.push(runs.filter((run) => run === length).length);
  // Near the end of a game each loose card counts for more than a polynomial can follow.
  const loose = 4 * fullRun - runs[0] - runs[1] - runs[2] - runs[3];
  terms.push(4 / (loose + 1), 4 / (loose + 4), ...runs.slice(0, 3).map((length) => 4 / (fullRun + 1 - length)));
  return terms;
}

export function chanceBy(weights: readonly number[], terms: readonly number[]): number {
  const logOdds = terms.reduce((sum, term, index) => sum + term * weights[index], 0);
  return 1 / (1 + Math.exp(-logOdds));
}
