import { ANY_ACE, ANY_TWO, type Board, twoBit } from './board.ts';

// Two moves commute unless their cards are neighbours in a suit, or both are 2s. So once the lines that fill a gap
// first have been searched, that gap sleeps in the other lines: it may not be filled until a move that does not
// commute with its own has woken it. Each order of commuting moves is then searched once.

/** The slots that sleep on when `card`, which has yet to move, does. */
export function sleepingAfter(board: Board, sleeping: number, card: number, to: number): number {
  const { cells, places, gapBits } = board;
  const rank = card & 15;
  if (board.isPooled && (rank <= 4 || (places[card] & 15) === 1)) return sleepingNearPool(board, sleeping, card, to);
  // The gap that wants the next card loses its neighbour, and the card that another gap wants gains one.
  let woken = gapBits[places[card] + 1] | gapBits[places[card - 2] + 1];
  if (rank <= 3 && cells[0] === ANY_ACE && (rank === 2 || board.twoCanMove(card - 1))) woken |= board.firstColumnGaps();
  return sleeping & ~woken;
}

/** The slots of the gaps in column 2 that may have this 2 on their left, or any 2 if none is named. */
function gapsAfterTwo({ cells, gapBits, unpinned }: Board, two?: number): number {
  let slots = 0;
  for (let gap = 2; gap < 64; gap += 16) {
    const left = cells[gap - 1];
    const follows =
      two === undefined
        ? left === ANY_TWO || (left & 15) === 2
        : left === two || (left === ANY_TWO && (unpinned & twoBit(two)) !== 0);
    if (follows) slots |= gapBits[gap];
  }
  return slots;
}

/** The same for the moves of a pooled board that bear on its pool. There the gaps of column 1 sleep as one. */
function sleepingNearPool(board: Board, sleeping: number, card: number, to: number): number {
  const { places, gapBits } = board;
  const rank = card & 15;
  const firstGaps = board.firstColumnGaps();
  const leavesFirst = (places[card] & 15) === 1;
  let woken = gapBits[places[card] + 1];
  woken |= rank === 4 && (places[card - 2] & 15) === 1 ? gapsAfterTwo(board, card - 2) : gapBits[places[card - 2] + 1];
  // A 2 that joins the pool, or a gap that unpins it, gives column 2 a new choice of 3s.
  if (rank === 2 || (leavesFirst && firstGaps === 0)) woken |= gapsAfterTwo(board);
  // A 3 may follow a 2 that is still loose, or take a row that a full column 1 would have pinned.
  const isLastGap = !leavesFirst && (firstGaps & (firstGaps - 1)) === 0;
  if (rank === 3 && ((to & 15) !== 2 || isLastGap)) woken |= firstGaps;
  const asleep = sleeping & ~woken;
  return leavesFirst && (asleep & firstGaps) !== 0 ? asleep | gapBits[to] : asleep;
}

// The slot of a gap depends on the line played. Its place by column and row does not, so that is what gets stored.
// Columns come first, as a pooled board does not say which rows have the gaps of column 1.

/** Counts the values below this one by sign bits, as a branch here would be mispredicted half the time. */
export function placeAmong(values: Uint8Array, slot: number): number {
  const value = values[slot];
  return (
    ((values[0] - value) >>> 31) +
    ((values[1] - value) >>> 31) +
    ((values[2] - value) >>> 31) +
    ((values[3] - value) >>> 31)
  );
}

const byColumn = new Uint8Array(4);

function sortable({ gaps }: Board): Uint8Array {
  for (let slot = 0; slot < 4; slot++) byColumn[slot] = (gaps[slot] << 4) | (gaps[slot] >> 4);
  return byColumn;
}

export function inColumnOrder(board: Board, slots: number): number {
  if (slots === 0) return 0;
  const gaps = sortable(board);
  let ordered = 0;
  for (let slot = 0; slot < 4; slot++) ordered |= ((slots >> slot) & 1) << placeAmong(gaps, slot);
  return ordered;
}

export function asSlots(board: Board, ordered: number): number {
  if (ordered === 0 || ordered === 15) return ordered;
  const gaps = sortable(board);
  let slots = 0;
  for (let slot = 0; slot < 4; slot++) slots |= ((ordered >> placeAmong(gaps, slot)) & 1) << slot;
  return slots;
}
