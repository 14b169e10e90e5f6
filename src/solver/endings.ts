import type { Board } from './board.ts';
import { IMPOSSIBLE, PooledBoard, SEATINGS } from './pooledBoard.ts';
import { type RunScores, runsKey } from './runs.ts';

export const keyOfBoard = (board: Board): number =>
  runsKey(board.runLength(0), board.runLength(1), board.runLength(2), board.runLength(3));

/** What a search should look for when it finds no win: the ending of most worth, every ending, or any at all. */
export type Wanted = 'best' | 'every' | 'any';

/** The ways found to end a round: one line for each set of run lengths that was wanted when it was met. */
export class Endings {
  readonly lines = new Map<number, Int32Array>();
  readonly winningKey: number;
  private readonly found: Uint8Array;
  private readonly scores: RunScores;
  private readonly wanted: Wanted;
  private bestScore = Number.NEGATIVE_INFINITY;

  constructor(scores: RunScores, wanted: Wanted) {
    this.found = new Uint8Array(scores.exact.length);
    this.winningKey = scores.exact.length - 1;
    this.scores = scores;
    this.wanted = wanted;
  }

  offer(board: Board): void {
    if (board instanceof PooledBoard) {
      // The longest runs are not always the best, so each order of the 2s is an ending of its own.
      for (const seating of SEATINGS) {
        const key = board.keyWith(seating);
        if (key !== IMPOSSIBLE && this.wants(key)) this.keep(key, board.lineTo(seating));
      }
    } else {
      const key = keyOfBoard(board);
      if (this.wants(key)) this.keep(key, board.line());
    }
  }

  offerRuns(key: number, line: () => Int32Array): void {
    if (this.wants(key)) this.keep(key, line());
  }

  hasWin(): boolean {
    return this.found[this.winningKey] === 1;
  }

  /** Whether a position is worth searching when its runs cannot pass those of `key`. */
  couldGainBelow(key: number): boolean {
    return this.wanted === 'best' ? this.scores.ceiling[key] > this.bestScore : this.wanted === 'every';
  }

  bestFirst(): Int32Array[] {
    const { exact } = this.scores;
    return [...this.lines].sort(([a], [b]) => exact[b] - exact[a]).map(([, line]) => line);
  }

  /** A search meets thousands of endings, and working out the line to each would fill the memory with garbage. */
  private wants(key: number): boolean {
    if (this.found[key]) return false;
    return this.wanted === 'every' || key === this.winningKey || this.scores.exact[key] > this.bestScore;
  }

  private keep(key: number, line: Int32Array): void {
    this.found[key] = 1;
    this.lines.set(key, line);
    this.bestScore = Math.max(this.bestScore, this.scores.exact[key]);
  }
}
