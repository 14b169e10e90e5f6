import { everyRuns, keyOfRuns } from './runs.ts';

// Where the coach may shuffle early, it would leave a card unplayed for any dip in the table, however small. Two dips are
// real: a run that is nearly finished takes its gap out of play, and while a row has no run, any card can tie down a 2 that
// was free to move. The others are taken for noise in the fit.

/** A run that is longer than this share of a full one is nearly finished. */
const NEARLY_FINISHED = 3 / 4;
const SWEEPS = 50;
/** Of two endings that were evened out, the one with more cards is ahead by this much. */
const TIE_BREAK = 1e-7;

/** Each pair of keys in which the second has one more card, and cannot be worse for it. */
function safeGains(fullRun: number): [number, number][] {
  return everyRuns(fullRun).flatMap((runs, key) =>
    runs.flatMap((length, row): [number, number][] => {
      const isLoneShortest = row === 0 && length < runs[1];
      const isSafe = runs[0] > 0 && (isLoneShortest || length + 1 <= fullRun * NEARLY_FINISHED);
      const longer = runs.map((other, place) => (place === row ? other + 1 : other));
      return isSafe && length !== runs[row + 1] ? [[key, keyOfRuns(longer)]] : [];
    }),
  );
}

/** Evens out each dip with its neighbour, so that the chances keep their mean. The last, the win, stays as it is. */
export function smoothed(chances: readonly number[], fullRun: number): number[] {
  const even = [...chances];
  const pairs = safeGains(fullRun).filter(([, more]) => more < even.length - 1);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const [fewer, more] of pairs)
      if (even[more] < even[fewer]) even[more] = even[fewer] = (even[more] + even[fewer]) / 2;
  }
  for (const [fewer, more] of pairs.reverse()) even[fewer] = Math.min(even[fewer], even[more] * (1 - TIE_BREAK));
  return even;
}
