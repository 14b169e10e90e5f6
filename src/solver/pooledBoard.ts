import type { Position } from '../rules/index.ts';
import { ANY_TWO, Board, EMPTY, MAX_DEPTH, TWOS, twoBit } from './board.ts';
import { withTwosPlaced } from './placeTwos.ts';
import { runsKey } from './runs.ts';

// While column 1 has a gap, the free 2s in it can be put in any order, so up to 24 positions are really one. This
// board keeps them in a pool and leaves their rows open. A 3 may then go to column 2 of any row that the pool serves.
// Once column 1 is full the order is fixed, but it still need not be chosen: each 3 that comes pins its own 2.

/** A 2 for each row. Those that have yet to reach column 1 leave their rows without one. */
export type Seating = readonly number[];

const ordersOf = (twos: Seating): Seating[] =>
  twos.length === 0
    ? [[]]
    : twos.flatMap((two) => ordersOf(twos.filter((other) => other !== two)).map((rest) => [two, ...rest]));

export const SEATINGS = ordersOf(TWOS);
export const IMPOSSIBLE = -1;

/** A board for the search of a round with free 2s. Its moves are not all real ones, but those of `lineTo` are. */
export class PooledBoard extends Board {
  override readonly isPooled = true;
  /** For each depth, the four cells of column 1 in six bits each, under the unpinned 2s. */
  private readonly columns = new Int32Array(MAX_DEPTH + 1);
  private readonly lengths = new Uint8Array(4);
  private readonly real: Board;

  constructor(position: Position) {
    super(position);
    this.real = new Board(position);
    if (this.firstColumnGaps() !== 0) this.release();
    this.columns[0] = this.columnWord();
  }

  override play(card: number, to: number): void {
    const from = this.places[card];
    super.play(card, to);
    const { columns, depth } = this;
    if ((to & 15) === 1 || (from & 15) === 1) this.release();
    else if (this.cells[to - 1] === ANY_TWO && this.firstColumnGaps() === 0) this.pin(card - 1, to - 1);
    else {
      columns[depth] = columns[depth - 1];
      return;
    }
    columns[depth] = this.columnWord();
  }

  override undoTo(depth: number): void {
    if (depth >= this.depth) return;
    super.undoTo(depth);
    const { cells } = this;
    const word = this.columns[depth];
    for (let row = 0; row < 4; row++) cells[row * 16 + 1] = (word >> (row * 6)) & 63;
    this.unpinned = word >> 24;
  }

  override firstColumnAt(depth: number): number {
    return this.columns[depth];
  }

  /** The most that any seating gives this row. */
  override runLength(row: number): number {
    const { cells } = this;
    const second = row * 16 + 2;
    if (!this.hasThree(row)) return +(cells[second - 1] === ANY_TWO || (cells[second - 1] & 15) === 2);
    let length = 2;
    while (length < 12 && cells[second + length - 1] === cells[second] + length - 1) length++;
    return length;
  }

  /** An unpinned 2 is taken to start the row where its 3 waits. */
  override rowOfTwo(two: number): number {
    const { cells, places } = this;
    if ((places[two] & 15) !== 1) return 4;
    if (!(this.unpinned & twoBit(two))) return cells[1] === two ? 0 : cells[17] === two ? 1 : cells[33] === two ? 2 : 3;
    const three = places[two + 1];
    return (three & 15) === 2 && this.hasThree(three >> 4) ? three >> 4 : 4;
  }

  /** The key of the runs with the 2s in these rows, or IMPOSSIBLE. */
  keyWith(seating: Seating): number {
    const { cells, places, lengths } = this;
    for (let row = 0; row < 4; row++) {
      const two = seating[row];
      if ((places[two] & 15) !== 1) lengths[row] = 0;
      else if (!this.mayStart(two, row)) return IMPOSSIBLE;
      else lengths[row] = cells[row * 16 + 2] === two + 1 ? this.runLength(row) : 1;
    }
    return runsKey(lengths[0], lengths[1], lengths[2], lengths[3]);
  }

  /** Real moves that lead here and leave the 2s in these rows. */
  lineTo(seating: Seating): Int32Array {
    const seats = seating.map((two, row) => [two, row * 16 + 1] as const);
    return withTwosPlaced(this.real, this.line(), new Map(seats.filter(([two]) => (this.places[two] & 15) === 1)));
  }

  private mayStart(two: number, row: number): boolean {
    const first = this.cells[row * 16 + 1];
    return first === two || (first === ANY_TWO && (this.unpinned & twoBit(two)) !== 0);
  }

  private hasThree(row: number): boolean {
    const second = this.cells[row * 16 + 2];
    return (second & 15) === 3 && this.mayStart(second - 1, row);
  }

  /** A change in column 1 means that it has or just had a gap, so that no 2 is pinned. */
  private release(): void {
    const { cells, places } = this;
    this.unpinned = 0;
    for (let two = 2; two < 64; two += 16) if ((places[two] & 15) === 1) this.unpinned |= twoBit(two);
    const shown = this.shown();
    for (let cell = 1; cell < 64; cell += 16) {
      if (cells[cell] === EMPTY || cells[cell] === ANY_TWO || (cells[cell] & 15) === 2) cells[cell] = shown;
    }
  }

  private pin(two: number, cell: number): void {
    const { cells } = this;
    cells[cell] = two;
    this.unpinned &= ~twoBit(two);
    const shown = this.shown();
    for (let other = 1; other < 64; other += 16) if (cells[other] === ANY_TWO) cells[other] = shown;
  }

  /** What the rows of the unpinned 2s hold. One 2 with one row to be in shows as itself, so its 3 can be a forced move. */
  private shown(): number {
    const { unpinned } = this;
    if (unpinned === 0) return EMPTY;
    const isAlone = (unpinned & (unpinned - 1)) === 0 && this.firstColumnGaps() === 0;
    return isAlone ? TWOS[31 - Math.clz32(unpinned)] : ANY_TWO;
  }

  private columnWord(): number {
    const { cells } = this;
    return cells[1] | (cells[17] << 6) | (cells[33] << 12) | (cells[49] << 18) | (this.unpinned << 24);
  }
}
