export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
export const mean = (values: readonly number[]): number => sum(values) / values.length;

/** The value that the given share of all values do not exceed. */
export const quantile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(values.length * share) - 1)];

export const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;
export const seconds = (milliseconds: number): string => `${(milliseconds / 1000).toFixed(2)} s`;

/** Half the width of the 95% interval of a rate seen in `count` trials. */
export const margin = (rate: number, count: number): number => 1.96 * Math.sqrt((rate * (1 - rate)) / count);

export const spreadOf = (times: readonly number[]): string =>
  `median ${seconds(quantile(times, 0.5))}, 95% ${seconds(quantile(times, 0.95))}, most ${seconds(quantile(times, 1))}`;

export function timed<Value>(work: () => Value): [Value, number] {
  const started = performance.now();
  return [work(), performance.now() - started];
}

/** Prints a target beside its figure. A miss makes the run exit with 1. */
export function target(met: boolean, goal: string, figure: string): void {
  if (!met) process.exitCode = 1;
  console.log(`  ${met ? 'met   ' : 'MISSED'} ${goal}: ${figure}`);
}

export function reportMemory(megabytes: number | undefined): void {
  if (megabytes === undefined) console.log('  memory is not measured: this system has no /proc');
  else target(megabytes <= 128, 'the whole process within 128 MB', `${megabytes.toFixed(0)} MB at most`);
}

/** The share of one player's losses that another saves on the same deals, and half the width of its 95% interval. */
export function lossesSaved(winsBefore: readonly boolean[], winsAfter: readonly boolean[]) {
  const [before, after] = [winsBefore, winsAfter].map((wins) => wins.map((won) => Number(!won)));
  const ratio = sum(after) / sum(before);
  // The delta method for a ratio of paired sums.
  const squares = sum(before.map((lost, deal) => (after[deal] - ratio * lost) ** 2));
  return { share: 1 - ratio, margin: (1.96 * Math.sqrt(squares)) / sum(before) };
}
