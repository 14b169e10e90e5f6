import { ANY_ACE, ANY_TWO, type Board, cellFilled, cellLeft } from './board.ts';
import { MOST_LANES, PRIORITIES } from './frontier.ts';
import type { Ordering } from './ordering.ts';
import { listTraits, progressOf, TRAITS, type Traits } from './traits.ts';
import type { Weights } from './weights.ts';

const MOVES_PER_LANE = 8;
/** Positions this close in worth share a stack, so the search tends to go on from where the board already is. */
const WORTH_PER_PRIORITY = 60;
/** What each doubling of sightings costs, for the card that has been seen least where it now is, and for all on average. */
const RAREST_PLACE = 42;
const AVERAGE_PLACE = 29;

/** How many positions of each lane have had each card in each cell. A table for each search would pile up as garbage. */
const SIGHTINGS = new Int32Array(MOST_LANES * 64 * 64);

class Worth implements Traits {
  private readonly weights: Weights;
  private first = 0;
  private sum = 0;

  constructor(weights: Weights) {
    this.weights = weights;
  }

  of(board: Board, lane: number, sleeping: number, rowChanges: number): number {
    this.first = lane * TRAITS;
    this.sum = 0;
    listTraits(board, sleeping, rowChanges, this);
    return this.sum;
  }

  push(trait: number): void {
    this.sum += this.weights[this.first + trait];
  }
}

/**
 * An ordering for rounds too large to exhaust, where a greedy search gets lost among the variations of one doomed
 * line. Positions compete only with those about as many moves deep, and lose priority as their cards' places grow
 * familiar at that depth. So each search needs a new ordering, which ends the one before.
 */
export class ExploringOrdering implements Ordering {
  readonly cost = 1.8;
  readonly lanes = MOST_LANES;
  readonly quickAnalysisCells = 31;
  readonly wholeAnalysisEvery = 5;
  private readonly worth: Worth;

  constructor(weights: Weights) {
    this.worth = new Worth(weights);
    SIGHTINGS.fill(0);
  }

  laneOf({ depth }: Board): number {
    return Math.min(MOST_LANES - 1, (depth / MOVES_PER_LANE) | 0);
  }

  /** The nearer home that a gap brings its card, the more it promises. One that only a top card can fill is best seen to first. */
  promiseOf(board: Board, gap: number): number {
    const left = board.cells[gap - 1];
    if (left === ANY_ACE) return 0;
    if (left === ANY_TWO || (left & 15) === board.top - 1) return 3;
    const progress = progressOf(board, gap);
    return +(progress >= -2) + +(progress >= 2);
  }

  /** Counts the 3s that followed their 2 to another row. */
  gainSince({ history, depth: end }: Board, depth: number): number {
    let changes = 0;
    for (let i = depth; i < end; i++)
      changes += +((cellLeft(history[i]) & 15) === 2 && (cellFilled(history[i]) & 15) === 2);
    return changes;
  }

  priorityOf(board: Board, sleeping: number, rowChanges: number): number {
    const lane = this.laneOf(board);
    const worth = this.worth.of(board, lane, sleeping, rowChanges);
    const priority = PRIORITIES / 2 + (worth - this.familiarityOf(board, lane)) / WORTH_PER_PRIORITY;
    return Math.max(0, Math.min(PRIORITIES - 1, priority | 0));
  }

  /** Counts this sighting too. A place's familiarity is the number of binary digits in its count. */
  private familiarityOf({ places }: Board, lane: number): number {
    let zeros = 0;
    let zerosSeen = 0;
    for (let two = 2; two < 64; two += 16) {
      // A 2 is left out, as it is no newer for being in another row of column 1.
      for (let card = two + 1; card < two + 12; card++) {
        const leadingZeros = Math.clz32(++SIGHTINGS[(lane << 12) | (card << 6) | places[card]]);
        zeros += leadingZeros;
        zerosSeen |= 1 << leadingZeros;
      }
    }
    return Math.clz32(zerosSeen) * RAREST_PLACE + (32 - zeros / 44) * AVERAGE_PLACE;
  }
}
