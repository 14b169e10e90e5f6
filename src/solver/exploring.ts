import { ANY_ACE, ANY_TWO, type Board, cellFilled, cellLeft, EMPTY, LEADS_ON, offersChoice } from './board.ts';
import { MOST_LANES, PRIORITIES } from './frontier.ts';
import { columnsFromHome, type Ordering } from './ordering.ts';
import { inReach } from './reach.ts';
import type { Weights } from './weights.ts';

const MOVES_PER_LANE = 8;
const MOST_MOVES_AHEAD = 4;
/** Positions this close in worth share a stack, so the search tends to go on from where the board already is. */
const WORTH_PER_PRIORITY = 12;

/** How many positions of each lane have had each card in each cell. A table for each search would pile up as garbage. */
const SIGHTINGS = new Int32Array(MOST_LANES * 64 * 64);

/** What a card is worth, by whether it is in its 2's row, whether it follows its predecessor, its rank and column. */
function cardWorths(weights: Weights): Float64Array {
  const worths = new Float64Array(1024);
  for (let index = 0; index < worths.length; index++) {
    const [inOwnRow, linked, rank, column] = [index >> 9, (index >> 8) & 1, (index >> 4) & 15, index & 15];
    const away = columnsFromHome(rank, column);
    const perColumn =
      (column < rank ? weights.columnLeftOfHome : weights.columnRightOfHome) +
      away * weights.squaredColumnsFromHome +
      linked * weights.linkedColumnFromHome +
      (rank - 8) * weights.rankTimesColumnFromHome +
      (rank === 13 ? weights.kingColumnFromHome : 0);
    worths[index] = away === 0 ? inOwnRow * weights.homeInOwnRow : away * perColumn;
    if (column === 1 && rank > 2) worths[index] += weights.cardBlockingFirstColumn;
    if (column === 13)
      worths[index] += rank === 13 ? weights.kingInLastColumn : (13 - rank) * weights.rankShortInLastColumn;
  }
  return worths;
}

/**
 * An ordering for rounds too large to exhaust, where a greedy search gets lost among the variations of one doomed
 * line. Positions compete only with those about as many moves deep, and lose priority as their cards' places grow
 * familiar at that depth. So each search needs a new ordering, which ends the one before.
 */
export class ExploringOrdering implements Ordering {
  readonly cost = 1.6;
  readonly lanes = MOST_LANES;
  readonly quickAnalysisCells = 24;
  readonly wholeAnalysisEvery = 5;
  private readonly weights: Weights;
  private readonly cardWorths: Float64Array;
  private readonly sightings = SIGHTINGS.fill(0);

  constructor(weights: Weights) {
    this.weights = weights;
    this.cardWorths = cardWorths(weights);
  }

  laneOf({ depth }: Board): number {
    return Math.min(MOST_LANES - 1, (depth / MOVES_PER_LANE) | 0);
  }

  /** The nearer home that a gap brings its card, the more it promises. */
  promiseOf({ cells, places }: Board, gap: number): number {
    if (cells[gap - 1] === ANY_ACE) return 0;
    if (cells[gap - 1] === ANY_TWO) return 3;
    const card = cells[gap - 1] + 1;
    const nearer = columnsFromHome(card, places[card]) - columnsFromHome(card, gap);
    return 1 + +(nearer >= -2) + +(nearer >= 2);
  }

  /** Counts the 3s that followed their 2 to another row. */
  gainSince({ history, depth: end }: Board, depth: number): number {
    let changes = 0;
    for (let i = depth; i < end; i++)
      changes += +((cellLeft(history[i]) & 15) === 2 && (cellFilled(history[i]) & 15) === 2);
    return changes;
  }

  priorityOf(board: Board, sleeping: number, rowChanges: number): number {
    const { weights } = this;
    const lane = this.laneOf(board);
    const worth = this.worthOfCards(board, lane) + this.worthOfRuns(board) + this.worthOfGaps(board, sleeping);
    const line = rowChanges * weights.threeChangesRow + (board.depth - lane * MOVES_PER_LANE) * weights.move;
    const reach = (inReach(13) + inReach(29) + inReach(45) + inReach(61)) * weights.kingInReach;
    const priority = PRIORITIES / 2 + (worth + line + reach) / WORTH_PER_PRIORITY;
    return Math.max(0, Math.min(PRIORITIES - 1, priority | 0));
  }

  /** It counts the sightings in the same pass, as a second pass over the cards would cost as much again. */
  private worthOfCards(board: Board, lane: number): number {
    const { places } = board;
    const { cardWorths, sightings, weights } = this;
    let worth = 0;
    // Familiarity is the number of binary digits in a count of sightings, which leading zeros give cheaply.
    let zeros = 0;
    let zerosSeen = 0;
    for (let two = 2; two < 64; two += 16) {
      const ownRow = board.rowOfTwo(two);
      let linkedCell = 0;
      for (let card = two; card < two + 12; card++) {
        // The cell of a pooled 2 says nothing of its row.
        const cell = card === two && (places[card] & 15) === 1 ? (ownRow & 3) * 16 + 1 : places[card];
        const setting = (+(cell >> 4 === ownRow) << 9) | (+(cell === linkedCell) << 8);
        worth += cardWorths[setting | ((card & 15) << 4) | (cell & 15)];
        linkedCell = cell + 1;
        const leadingZeros = Math.clz32(++sightings[(lane << 12) | (card << 6) | cell]);
        zeros += leadingZeros;
        zerosSeen |= 1 << leadingZeros;
      }
    }
    return worth + (1 + Math.clz32(zerosSeen)) * weights.rarestPlace + (32 - zeros / 48) * weights.averagePlace;
  }

  private worthOfRuns(board: Board): number {
    const { cells, places } = board;
    const { weights } = this;
    let worth = 0;
    for (let row = 0; row < 4; row++) {
      const length = board.runLength(row);
      worth += length * weights.cardInRun + ((board.unpinned >> row) & 1) * weights.unpinnedTwo;
      // No card can follow one in the last column, so this blocker has nowhere to go.
      const blocker = cells[row * 16 + length + 1];
      if ((blocker & 15) > 2 && (places[blocker - 1] & 15) === 13) worth += weights.runBlockedFromLastColumn;
    }
    return worth;
  }

  private worthOfGaps(board: Board, sleeping: number): number {
    const { cells, gaps } = board;
    const { weights } = this;
    let worth = 0;
    for (let slot = 0; slot < 4; slot++) {
      const gap = gaps[slot];
      const left = cells[gap - 1];
      worth += (gap & 15) * weights.gapColumn + ((sleeping >> slot) & 1) * weights.sleepingGap;
      if (left === EMPTY) worth += weights.gapAfterGap;
      else if (left === ANY_ACE) worth += weights.firstColumnGap;
      else if (left === ANY_TWO) worth += weights.gapAfterPool;
      else if (LEADS_ON[left]) worth += weights.liveGap + movesAhead(board, left) * weights.moveAhead;
      else if (cells[gap - 2] === left - 1) worth += weights.gapAfterLinkedKing;
    }
    return worth;
  }
}

/** About how many more times in a row the gap after a card can be filled, after the first. */
function movesAhead({ cells, places }: Board, card: number): number {
  let left = card;
  for (let moves = 0; moves < MOST_MOVES_AHEAD; moves++) {
    left = cells[places[left + 1] - 1];
    if (offersChoice(left)) break;
    if (!LEADS_ON[left]) return moves;
  }
  return MOST_MOVES_AHEAD;
}
