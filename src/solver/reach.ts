import { KING } from '../rules/index.ts';
import { ANY_ACE, ANY_TWO, type Board } from './board.ts';
import { runsKey } from './runs.ts';

/** So many cells may open that the analysis was given up. */
export const WIDE_OPEN = -1;
/** A limit that never makes the analysis give up. */
export const ALL_CELLS = 64;

// A set of cards is two words: clubs and diamonds in `low`, hearts and spades in `high`, a bit for each packed card.
const cardsUpTo = (top: number) => ((2 << top) - 4) * 0x10001;

const bitsBy = (half: number, step: number, top: number) =>
  Int32Array.from({ length: 64 }, (_, card) => (card >> 5 === half ? (1 << (card + step)) & cardsUpTo(top) : 0));

const [OWN_LOW, OWN_HIGH] = [bitsBy(0, 0, KING), bitsBy(1, 0, KING)];
/** The cards that may follow each card on the board at hand. */
const [NEXT_LOW, NEXT_HIGH] = [new Int32Array(64), new Int32Array(64)];
/** The set of cards that those two were filled for. */
const inPlay = new Int32Array(1);

/** The cards that may come to each opened cell. */
const [arrivingLow, arrivingHigh] = [new Int32Array(64), new Int32Array(64)];
/** All bits set for each cell that may become a gap. */
const opened = new Int8Array(64);
const openedWords = new Int32Array(opened.buffer);

/** The cards that moved in the last `spread`. */
const lastMoved = new Int32Array(2);

function allowCardsUpTo(top: number): void {
  inPlay[0] = cardsUpTo(top);
  NEXT_LOW.set(bitsBy(0, 1, top));
  NEXT_HIGH.set(bitsBy(1, 1, top));
}

function allowMovableTwos(board: Board): void {
  if (board.twosAreFree) {
    const { unpinned } = board;
    NEXT_LOW[ANY_ACE] = NEXT_HIGH[ANY_ACE] = 0x00040004;
    OWN_LOW[ANY_TWO] = ((unpinned & 1) << 2) | ((unpinned & 2) << 17);
    OWN_HIGH[ANY_TWO] = (unpinned & 4) | ((unpinned & 8) << 15);
    NEXT_LOW[ANY_TWO] = OWN_LOW[ANY_TWO] << 1;
    NEXT_HIGH[ANY_TWO] = OWN_HIGH[ANY_TWO] << 1;
  } else {
    NEXT_LOW[ANY_ACE] = (+board.twoCanMove(2) << 2) | (+board.twoCanMove(18) << 18);
    NEXT_HIGH[ANY_ACE] = (+board.twoCanMove(34) << 2) | (+board.twoCanMove(50) << 18);
  }
}

/**
 * Plays an easier game, in which a card that moves also stays wherever it has been, and a cell that opens stays open.
 * Whatever cannot happen there cannot happen in the real game.
 *
 * Gives the slots of the sleeping gaps that nothing can wake, or WIDE_OPEN once `limit` cells have opened.
 */
export function spread(board: Board, sleeping: number, limit: number): number {
  const { cells, places, gaps } = board;
  let asleep = sleeping;
  let freshGaps = ~sleeping & 15;
  let movedLow = 0;
  let movedHigh = 0;
  // The cards that have moved but whose cells have yet to be opened.
  let freshLow = 0;
  let freshHigh = 0;
  const cards = cardsUpTo(board.top);
  if (inPlay[0] !== cards) allowCardsUpTo(board.top);
  allowMovableTwos(board);
  for (let word = 0; word < 16; word++) openedWords[word] = 0; // Far quicker than a call to `fill`.
  let count = 0;
  for (; count < limit; count++) {
    if ((freshGaps | freshLow | freshHigh) === 0) {
      for (let slot = 0; slot < 4; slot++) {
        if ((asleep >> slot) & 1 && mayWake(cells[gaps[slot] - 1], movedLow, movedHigh)) freshGaps |= 1 << slot;
      }
      if (freshGaps === 0) break;
      asleep ^= freshGaps;
    }
    let cell: number;
    if (freshGaps !== 0) {
      cell = gaps[31 - Math.clz32(freshGaps & -freshGaps)];
      freshGaps &= freshGaps - 1;
    } else {
      // Half of all time is spent in this loop, so the word is picked by a mask and not by a branch.
      const useHigh = (freshLow - 1) >> 31;
      const word = freshLow | (freshHigh & useHigh);
      const bit = word & -word;
      cell = places[31 - Math.clz32(bit) + (useHigh & 32)];
      freshLow ^= bit & ~useHigh;
      freshHigh ^= bit & useHigh;
    }
    opened[cell] = -1;
    let low = arrivingLow[cell - 1] & opened[cell - 1];
    let high = arrivingHigh[cell - 1] & opened[cell - 1];
    do {
      const left = cells[cell - 1];
      low = ((low << 1) & cards) | NEXT_LOW[left];
      high = ((high << 1) & cards) | NEXT_HIGH[left];
      arrivingLow[cell] = low;
      arrivingHigh[cell] = high;
      freshLow |= low & ~movedLow;
      freshHigh |= high & ~movedHigh;
      movedLow |= low;
      movedHigh |= high;
    } while (opened[++cell] !== 0);
  }
  lastMoved[0] = movedLow;
  lastMoved[1] = movedHigh;
  return count < limit ? asleep : WIDE_OPEN;
}

/** `sleepingAfter`, for a whole set of moved cards. */
function mayWake(left: number, movedLow: number, movedHigh: number): boolean {
  const low = NEXT_LOW[left];
  const high = NEXT_HIGH[left];
  const near = (((low << 1) | (low >> 1)) & movedLow) | (((high << 1) | (high >> 1)) & movedHigh);
  return (left === ANY_ACE ? near | (low & movedLow) | (high & movedHigh) : near) !== 0;
}

function longestRun({ cells }: Board, row: number): number {
  let low = NEXT_LOW[cells[row * 16]];
  let high = NEXT_HIGH[cells[row * 16]];
  // A locked 2 is not among the movable ones, but it starts its own row.
  if (cells[row * 16] === ANY_ACE) low = high = 0x00040004;
  for (let length = 0; length < 12; length++) {
    const cell = row * 16 + length + 1;
    low &= OWN_LOW[cells[cell]] | (arrivingLow[cell] & opened[cell]);
    high &= OWN_HIGH[cells[cell]] | (arrivingHigh[cell] & opened[cell]);
    if ((low | high) === 0) return length;
    low <<= 1;
    high <<= 1;
  }
  return 12;
}

/** The key of run lengths that no row can pass, by the last `spread` of this board that ran to its end. */
export const longestRuns = (board: Board): number =>
  runsKey(longestRun(board, 0), longestRun(board, 1), longestRun(board, 2), longestRun(board, 3));

/** 1 if the card moved in the last `spread`, or else 0. */
export const inReach = (card: number): number => (lastMoved[card >> 5] >> card) & 1;

function bitsIn(word: number): number {
  const pairs = word - ((word >> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((fours + (fours >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

export const cardsInReach = (): number => bitsIn(lastMoved[0]) + bitsIn(lastMoved[1]);
