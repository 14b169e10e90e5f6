// All that a shuffle keeps of a board is its four run lengths, in any order. A key numbers these sets, of which the full
// board has 1,820. Those of a shorter board come first, so on any board the last key is the win.

export function runsKey(first: number, second: number, third: number, fourth: number): number {
  const lowOfLows = Math.min(first, second, third, fourth);
  const highOfHighs = Math.max(first, second, third, fourth);
  const highOfLows = Math.max(Math.min(first, second), Math.min(third, fourth));
  const lowOfHighs = Math.min(Math.max(first, second), Math.max(third, fourth));
  const b = Math.min(highOfLows, lowOfHighs);
  const c = Math.max(highOfLows, lowOfHighs);
  const d = highOfHighs;
  // The combinatorial number system: the count of sorted sets that come before this one.
  return (lowOfLows + (b * (b + 1)) / 2 + (c * (c + 1) * (c + 2)) / 6 + (d * (d + 1) * (d + 2) * (d + 3)) / 24) | 0;
}

export const keyOfRuns = (runs: readonly number[]): number => runsKey(runs[0], runs[1], runs[2], runs[3]);

/** The run lengths of each key, shortest first. */
export function everyRuns(fullRun: number): number[][] {
  const all: number[][] = [];
  for (let d = 0; d <= fullRun; d++) {
    for (let c = 0; c <= d; c++) {
      for (let b = 0; b <= c; b++) for (let a = 0; a <= b; a++) all.push([a, b, c, d]);
    }
  }
  return all;
}

/** How good each set of run lengths is to end a round with. */
export interface RunScores {
  readonly exact: Float64Array;
  /** The best score among runs that are no longer than these. It differs because a long run can do harm. */
  readonly ceiling: Float64Array;
}

export function scoresBy(fullRun: number, scoreOf: (runs: readonly number[]) => number): RunScores {
  const all = everyRuns(fullRun);
  const exact = Float64Array.from(all, scoreOf);
  const ceiling = exact.slice();
  all.forEach((runs, key) => {
    runs.forEach((length, row) => {
      if (length === 0) return;
      const shorter = [...runs];
      shorter[row]--;
      ceiling[key] = Math.max(ceiling[key], ceiling[keyOfRuns(shorter)]);
    });
  });
  return { exact, ceiling };
}
