import {
  cellAt,
  columnOf,
  GAP,
  generator,
  type Position,
  ROWS,
  rankOf,
  rowOf,
  shapeOf,
  suitOf,
  TWO,
} from '../rules/index.ts';
import { cardMoved, cellFilled } from './board.ts';
import { hashSlots } from './tree.ts';
import type { Work } from './work.ts';

// Under `fill=both` a move can often be taken back, and nothing that keeps the other search small holds. So this one goes
// a move at a time, and keeps only the boards that look best. It proves something only if it never had to drop one.

const CELLS = 52;
/** Cards and cells are numbered as in the rules. A gap is 0, the Ace of clubs, which is never on the board. */
const EMPTY = 0;
/** Four gaps in column 1 take four 2s each. */
const MOST_MOVES = 16;

/** What a board is worth, for each: card after the one below it, card in a run, and column between a card and its own. */
const WORTH = { link: 8, inRun: 5, distance: -4 };
const SCORES = 8192;

const KEYS = Int32Array.from({ length: CELLS * CELLS * 2 }, generator(2, 0));

const createMemory = (width: number, mostPositions: number) => ({
  width,
  mostPositions,
  boards: [new Uint8Array(width * CELLS), new Uint8Array(width * CELLS)],
  /** Each board has a score, and the two halves of its key. */
  facts: [new Int32Array(width * 3), new Int32Array(width * 3)],
  offers: new Int32Array(width * MOST_MOVES * 4),
  /** How each board came about, one depth after another: `parent << 12 | move`. */
  steps: new Int32Array(Math.ceil(mostPositions) + width),
});

/** It is kept from one search to the next, as large arrays are freed only late. */
let memory = createMemory(0, 0);

export interface Visitor {
  /** Hears of the runs of each board that is kept, and of whether it has a move. `line` gives the way there. */
  visit(runs: Uint8Array, isStuck: boolean, line: () => Int32Array): void;
  isDone(): boolean;
}

/** A move is `card | to << 6`, and a board is its 52 cells. */
export class Beam {
  /** The boards whose moves have been tried. */
  positions = 0;
  /** Every board that can be reached has been seen. */
  isExhausted = false;
  private readonly columns: number;
  private readonly start: Position;
  private readonly places = new Uint8Array(CELLS);
  private readonly moves = new Int32Array(MOST_MOVES);
  private readonly runs = new Uint8Array(4);
  /** What each card is worth in each cell, whatever its neighbours. */
  private readonly placeWorth = new Int16Array(CELLS * CELLS);

  constructor(start: Position) {
    this.start = start;
    const { columns, cards, cells } = shapeOf(start.rules);
    this.columns = columns;
    for (const card of cards) {
      for (const cell of cells) {
        const distance = Math.abs(columnOf(cell) - (rankOf(card) - TWO));
        this.placeWorth[card * CELLS + cell] = distance * WORTH.distance;
      }
    }
  }

  *search(width: number, mostPositions: number, deadline: number, visitor: Visitor): Work<void> {
    const { places, moves, runs } = this;
    const known = hashSlots().fill(0);
    const slotMask = known.length - 1;
    if (width > memory.width || mostPositions > memory.mostPositions) memory = createMemory(width, mostPositions);
    const { offers, steps } = memory;
    let [[boards, nextBoards], [facts, nextFacts]] = [memory.boards, memory.facts];
    const counts = new Int32Array(SCORES);
    const depthStarts: number[] = [];
    let [current, stepsUsed] = [0, 0];
    const line = () => {
      const way = new Int32Array(depthStarts.length);
      for (let depth = way.length - 1, board = current; depth >= 0; depth--) {
        const step = steps[depthStarts[depth] + board];
        way[depth] = step & 4095;
        board = step >> 12;
      }
      return way;
    };

    boards.set(this.start.cells.map((card) => (card > GAP ? card : EMPTY)));
    facts.set([SCORES / 2, 0, 1]);
    known[0] = 1;
    let hasDropped = false;
    const began = performance.now();
    for (let size = 1; size > 0; ) {
      let offered = 0;
      counts.fill(0);
      for (current = 0; current < size; current++) {
        const at = current * CELLS;
        for (let cell = 0; cell < CELLS; cell++) places[boards[at + cell]] = cell;
        for (const row of ROWS) runs[row] = this.runLength(boards, at, row);
        const count = this.listMoves(boards, at);
        visitor.visit(runs, count === 0, line);
        if (visitor.isDone() || ++this.positions >= mostPositions) return;

        for (let index = 0; index < count; index++) {
          const card = cardMoved(moves[index]);
          const to = cellFilled(moves[index]);
          const from = places[card];
          const low = facts[current * 3 + 1] ^ KEYS[(card * CELLS + from) * 2] ^ KEYS[(card * CELLS + to) * 2];
          const high = facts[current * 3 + 2] ^ KEYS[(card * CELLS + from) * 2 + 1] ^ KEYS[(card * CELLS + to) * 2 + 1];
          // A key that another has pushed out is only searched again.
          if (known[low & slotMask] === high) continue;
          known[low & slotMask] = high;
          const score = facts[current * 3] + this.gainOf(boards, at, card, from, to);
          counts[score]++;
          offers[offered++] = (current << 12) | moves[index];
          offers[offered++] = score;
          offers[offered++] = low;
          offers[offered++] = high;
        }
        if (current % 1024 === 1023) yield;
      }

      // Wins lie deep, so a beam that would run out of time on its way must grow narrower.
      const now = performance.now();
      const depthsLeft = Math.max(1, mostPositions / width - depthStarts.length);
      const affordable = (this.positions * (deadline - now)) / (now - began) / depthsLeft;
      const kept = affordable < width ? Math.max(1, Math.floor(affordable)) : width;

      // Boards above the lowest score that is kept all have room, and those at it share what is left.
      let [lowest, room] = [SCORES - 1, kept];
      for (; lowest > 0 && counts[lowest] < room; lowest--) room -= counts[lowest];
      hasDropped ||= offered > kept * 4;
      depthStarts.push(stepsUsed);
      size = 0;
      for (let offer = 0; offer < offered; offer += 4) {
        if (offers[offer + 1] < lowest || (offers[offer + 1] === lowest && room-- <= 0)) continue;
        const parent = (offers[offer] >> 12) * CELLS;
        const card = cardMoved(offers[offer]);
        for (let cell = 0; cell < CELLS; cell++)
          nextBoards[size * CELLS + cell] = boards[parent + cell] === card ? EMPTY : boards[parent + cell];
        nextBoards[size * CELLS + cellFilled(offers[offer])] = card;
        for (let fact = 0; fact < 3; fact++) nextFacts[size * 3 + fact] = offers[offer + 1 + fact];
        steps[stepsUsed++] = offers[offer];
        size++;
      }
      [boards, nextBoards, facts, nextFacts] = [nextBoards, boards, nextFacts, facts];
      if (now > deadline) return;
      yield;
    }
    this.isExhausted = !hasDropped;
  }

  private startsRow(card: number, row: number): boolean {
    const { rowSuits } = this.start;
    return card !== EMPTY && rankOf(card) === TWO && (!rowSuits || rowSuits[row] === suitOf(card));
  }

  private runLength(boards: Uint8Array, at: number, row: number): number {
    const first = at + cellAt(row, 0);
    if (!this.startsRow(boards[first], row)) return 0;
    let length = 1;
    while (length < this.columns - 1 && boards[first + length] === boards[first] + length) length++;
    return length;
  }

  private canMove(card: number): boolean {
    const cell = this.places[card];
    if (columnOf(cell) > 0 || !this.startsRow(card, rowOf(cell))) return true;
    return this.start.rules.twos === 'free' && !this.start.rowSuits;
  }

  private listMoves(boards: Uint8Array, at: number): number {
    const { moves, columns } = this;
    let count = 0;
    for (let row = 0; row < 4; row++) {
      for (let column = 0, gap = cellAt(row, 0); column < columns; column++, gap++) {
        if (boards[at + gap] !== EMPTY) continue;
        if (column === 0) {
          for (let two = 1; two < CELLS; two += 13)
            if (this.startsRow(two, row) && this.canMove(two)) moves[count++] = two | (gap << 6);
          continue;
        }
        const left = boards[at + gap - 1];
        const right = column < columns - 1 ? boards[at + gap + 1] : EMPTY;
        if (left !== EMPTY && rankOf(left) < columns) moves[count++] = (left + 1) | (gap << 6);
        if (right !== EMPTY && rankOf(right) > TWO && this.canMove(right - 1))
          moves[count++] = (right - 1) | (gap << 6);
      }
    }
    return count;
  }

  /** What a card is worth in a cell, by its neighbours there. */
  private worthAt(boards: Uint8Array, at: number, card: number, cell: number): number {
    const column = columnOf(cell);
    const left = column > 0 ? boards[at + cell - 1] : EMPTY;
    const right = column < this.columns - 1 ? boards[at + cell + 1] : EMPTY;
    const links = +(left !== EMPTY && left === card - 1) + +(right === card + 1);
    return links * WORTH.link + this.placeWorth[card * CELLS + cell];
  }

  private gainOf(boards: Uint8Array, at: number, card: number, from: number, to: number): number {
    const [fromRow, toRow] = [rowOf(from), rowOf(to)];
    let gain = -this.worthAt(boards, at, card, from);
    boards[at + from] = EMPTY;
    boards[at + to] = card;
    gain += this.worthAt(boards, at, card, to);
    if (columnOf(from) < this.runs[fromRow]) gain += (columnOf(from) - this.runs[fromRow]) * WORTH.inRun;
    const wasCut = fromRow === toRow && columnOf(from) < this.runs[fromRow];
    if (!wasCut && columnOf(to) === this.runs[toRow])
      gain += (this.runLength(boards, at, toRow) - this.runs[toRow]) * WORTH.inRun;
    boards[at + to] = EMPTY;
    boards[at + from] = card;
    return gain;
  }
}
