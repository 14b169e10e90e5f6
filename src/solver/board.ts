import {
  cardOf,
  cellAt,
  columnOf,
  GAP,
  type Move,
  type Position,
  ROWS,
  rankOf,
  rowOf,
  shapeOf,
  suitOf,
} from '../rules/index.ts';

// The search packs a card as `suit * 16 + rank` and a cell as `row * 16 + column`, both counting from 1 in the low
// bits. Column 0 is an edge that holds the row's Ace or ANY_ACE, so a gap always takes "the card on its left, plus 1".

export const EMPTY = 0;
export const ANY_ACE = 15;
/** Stands in column 1 of a pooled board for any of several 2s. */
export const ANY_TWO = 31;
const WALL = 14;

export const TWOS = [2, 18, 34, 50];
/** A set of suits is four bits. */
export const twoBit = (card: number): number => 1 << (card >> 4);

/** Whether a gap on the right of this may take one of several cards. */
export const offersChoice = (left: number): boolean => (left & 15) === 15;

export const packCard = (card: number): number => suitOf(card) * 16 + rankOf(card);
export const packCell = (cell: number): number => rowOf(cell) * 16 + columnOf(cell) + 1;

// A packed move is `card | to << 6 | from << 12`.
export const cardMoved = (move: number): number => move & 63;
export const cellFilled = (move: number): number => (move >> 6) & 63;
export const cellLeft = (move: number): number => move >> 12;

export function unpackMove(move: number): Move {
  const [card, to] = [cardMoved(move), cellFilled(move)];
  return { card: cardOf(card >> 4, card & 15), to: cellAt(to >> 4, (to & 15) - 1) };
}

export const MAX_DEPTH = 4096;

/** One position that is changed in place, so that the search allocates nothing. */
export class Board {
  readonly cells = new Uint8Array(64).fill(WALL);
  /** The cell of each card. What is not on the board is in a wall. */
  readonly places = new Uint8Array(64).fill(WALL);
  /** A gap keeps its slot here as it travels, so a set of gaps is four bits. */
  readonly gaps = new Uint8Array(4);
  /** The bit of the gap in each cell, or 0. */
  readonly gapBits = new Uint8Array(64);
  /** The packed moves played since the start. */
  readonly history = new Int32Array(MAX_DEPTH);
  depth = 0;
  /** The highest rank, which is also the last column. Walls stand past it. */
  readonly top: number;
  /** 1 for each thing that makes the gap on its right take a card. */
  readonly leadsOn = new Uint8Array(64);
  readonly twosAreFree: boolean;
  readonly isPooled: boolean = false;
  /** The suits of the 2s that ANY_TWO stands for. */
  unpinned = 0;

  constructor({ cells, rowSuits, rules }: Position) {
    const shape = shapeOf(rules);
    this.top = shape.top;
    for (let suit = 0; suit < 64; suit += 16) this.leadsOn.fill(1, suit + 1, suit + shape.top);
    this.leadsOn[ANY_ACE] = this.leadsOn[ANY_TWO] = 1;
    this.twosAreFree = rules.twos === 'free' && !rowSuits;
    for (const row of ROWS) {
      this.cells[row * 16] = rowSuits ? rowSuits[row] * 16 + 1 : ANY_ACE;
      this.places[this.cells[row * 16]] = row * 16;
    }
    let slot = 0;
    for (const cell of shape.cells) {
      const card = cells[cell];
      this.cells[packCell(cell)] = card === GAP ? EMPTY : packCard(card);
      if (card === GAP) this.gaps[slot++] = packCell(cell);
      else this.places[packCard(card)] = packCell(cell);
    }
    for (slot = 0; slot < 4; slot++) this.gapBits[this.gaps[slot]] = 1 << slot;
  }

  play(card: number, to: number): void {
    const from = this.places[card];
    this.history[this.depth++] = card | (to << 6) | (from << 12);
    this.carry(card, from, to);
  }

  undoTo(depth: number): void {
    while (this.depth > depth) {
      const move = this.history[--this.depth];
      this.carry(cardMoved(move), cellFilled(move), cellLeft(move));
    }
  }

  /** Whether a 2 may go to a first column that takes any 2. */
  twoCanMove(two: number): boolean {
    return (this.twosAreFree && !this.isPooled) || (this.places[two] & 15) !== 1;
  }

  /** The slots of the gaps that take a card. */
  liveGaps(): number {
    const { cells, gaps, leadsOn } = this;
    return (
      leadsOn[cells[gaps[0] - 1]] |
      (leadsOn[cells[gaps[1] - 1]] << 1) |
      (leadsOn[cells[gaps[2] - 1]] << 2) |
      (leadsOn[cells[gaps[3] - 1]] << 3)
    );
  }

  /** The slots of the gaps in column 1. */
  firstColumnGaps(): number {
    const { gapBits } = this;
    return gapBits[1] | gapBits[17] | gapBits[33] | gapBits[49];
  }

  /** What the moves do not tell of column 1 at an earlier depth. Here they tell all. */
  firstColumnAt(_depth: number): number {
    return 0;
  }

  /** The row that a 2 starts, or 4 if it starts none. */
  rowOfTwo(two: number): number {
    return (this.places[two] & 15) === 1 ? this.places[two] >> 4 : 4;
  }

  runLength(row: number): number {
    const { cells } = this;
    const start = row * 16 + 1;
    const first = cells[start];
    if ((first & 15) !== 2 || (cells[start - 1] !== ANY_ACE && cells[start - 1] !== first - 1)) return 0;
    let length = 1;
    while (length < 12 && cells[start + length] === first + length) length++;
    return length;
  }

  cardsInRuns(): number {
    return this.runLength(0) + this.runLength(1) + this.runLength(2) + this.runLength(3);
  }

  cardsOutOfRuns(): number {
    return 4 * (this.top - 1) - this.cardsInRuns();
  }

  isWon(): boolean {
    return this.cardsOutOfRuns() === 0;
  }

  line(): Int32Array {
    return this.history.slice(0, this.depth);
  }

  private carry(card: number, from: number, to: number): void {
    const { cells, gapBits } = this;
    const bit = gapBits[to];
    cells[to] = card;
    cells[from] = EMPTY;
    this.places[card] = to;
    gapBits[to] = 0;
    gapBits[from] = bit;
    this.gaps[31 - Math.clz32(bit)] = from;
  }
}
