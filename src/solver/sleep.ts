import { ANY_ACE, type Board } from './board.ts';

// Two moves commute unless their cards are neighbours in a suit, or both are 2s. So once the lines that fill a gap
// first have been searched, that gap sleeps in the other lines: it may not be filled until a move that does not
// commute with its own has woken it. Each order of commuting moves is then searched once.

/** The slots that sleep on when `card`, which has yet to move, does. */
export function sleepingAfter(board: Board, sleeping: number, card: number): number {
  const { cells, places, gapBits } = board;
  // The gap that wants the next card loses its neighbour, and the card that another gap wants gains one.
  let woken = gapBits[places[card] + 1] | gapBits[places[card - 2] + 1];
  const rank = card & 15;
  if (rank <= 3 && cells[0] === ANY_ACE && (rank === 2 || board.twoCanMove(card - 1))) {
    woken |= gapBits[1] | gapBits[17] | gapBits[33] | gapBits[49];
  }
  return sleeping & ~woken;
}

// The slot of a gap depends on the line played. Its place in reading order does not, so that is what gets stored.

/** Counts the gaps before this one by sign bits, as a branch here would be mispredicted half the time. */
export function readingPlace(gaps: Uint8Array, slot: number): number {
  const gap = gaps[slot];
  return ((gaps[0] - gap) >>> 31) + ((gaps[1] - gap) >>> 31) + ((gaps[2] - gap) >>> 31) + ((gaps[3] - gap) >>> 31);
}

export function inReadingOrder({ gaps }: Board, slots: number): number {
  let ordered = 0;
  for (let slot = 0; slot < 4; slot++) ordered |= ((slots >> slot) & 1) << readingPlace(gaps, slot);
  return ordered;
}

export function asSlots({ gaps }: Board, ordered: number): number {
  let slots = 0;
  for (let slot = 0; slot < 4; slot++) slots |= ((ordered >> readingPlace(gaps, slot)) & 1) << slot;
  return slots;
}
