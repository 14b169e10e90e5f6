import { type Board, cardMoved, cellFilled, cellLeft, EMPTY } from './board.ts';
import { PRIORITIES } from './frontier.ts';

/** Guesses at what to search first. No verdict depends on them. */
export interface Ordering {
  /** How many positions of effort each position counts for, so that an effort takes about as long in any order. */
  readonly cost: number;
  readonly lanes: number;
  /** How many cells the analysis of reach may open for each new node. */
  readonly quickAnalysisCells: number;
  /** What is out of reach stays so further down a line, so the costly whole analysis can wait for some nodes. */
  readonly wholeAnalysisEvery: number;
  laneOf(board: Board): number;
  /** From 0 to 3, for a live gap. The most promising is filled first, and sleeps in the lines of the others. */
  promiseOf(board: Board, gap: number): number;
  /** What the moves since `depth` have gained. The search adds this up along each line. */
  gainSince(board: Board, depth: number): number;
  /** The search asks this after it has analysed the board's reach. */
  priorityOf(board: Board, sleeping: number, gained: number): number;
}

const LIVE_GAP = 8;
const GAP_AFTER_GAP = 5;
const SLEEPING_GAP = 5;

/** A card's place in a won row is the column one below its rank. */
export const columnsFromHome = (card: number, cell: number): number => Math.abs((card & 15) - 1 - (cell & 15));

/** Favours gaps that are alive, long runs, cards near home and short lines. It is cheap, which suits proofs. */
export const GREEDY_ORDERING: Ordering = {
  cost: 1,
  lanes: 1,
  quickAnalysisCells: 12,
  wholeAnalysisEvery: 3,
  laneOf: () => 0,
  promiseOf: () => 0,

  gainSince({ history, depth: end }, depth) {
    let gained = 0;
    for (let i = depth; i < end; i++) {
      const card = cardMoved(history[i]);
      gained += columnsFromHome(card, cellLeft(history[i])) - columnsFromHome(card, cellFilled(history[i]));
    }
    return gained;
  },

  priorityOf(board, sleeping, gained) {
    const { cells, gaps, leadsOn } = board;
    let priority = PRIORITIES / 2 + gained + board.cardsInRuns() - (board.depth >> 1);
    for (let slot = 0; slot < 4; slot++) {
      const left = cells[gaps[slot] - 1];
      priority += leadsOn[left] * LIVE_GAP + +(left === EMPTY) * GAP_AFTER_GAP;
      priority -= ((sleeping >> slot) & 1) * (LIVE_GAP - SLEEPING_GAP);
    }
    return Math.max(0, Math.min(PRIORITIES - 1, priority));
  },
};
