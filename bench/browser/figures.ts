export const percentile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

export const median = (values: readonly number[]): number => percentile(values, 0.5);

export async function repeated<Value>(times: number, measure: () => Promise<Value>): Promise<Value[]> {
  const values: Value[] = [];
  while (values.length < times) values.push(await measure());
  return values;
}

type Target = { atMost: number } | { atLeast: number };

export function report(what: string, value: number, unit: string, target?: Target): void {
  const isMet = target && ('atMost' in target ? value <= target.atMost : value >= target.atLeast);
  const verdict = target ? `${isMet ? 'meets' : 'MISSES'} ${+Object.values(target)[0].toFixed(2)}` : '';
  console.log(`${what.padEnd(66)} ${value.toFixed(value < 10 ? 2 : 1).padStart(9)} ${unit.padEnd(4)} ${verdict}`);
  if (isMet === false) process.exitCode = 1;
}

/** Reports the medians of two sets of times, and the first as a multiple of the second. */
export function reportRatio(what: string, names: readonly [string, string], times: number[][], atMost: number): void {
  const medians = times.map(median);
  for (const [index, name] of names.entries()) {
    report(`${what}, ${name}, median of ${times[index].length}`, medians[index], 'ms');
  }
  report(`${what}: ${names.join(' against ')}`, medians[0] / medians[1], '×', { atMost });
}
