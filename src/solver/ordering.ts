import { type Board, cardMoved, cellFilled, cellLeft, EMPTY, LEADS_ON } from './board.ts';
import { PRIORITIES } from './frontier.ts';

// These guesses decide only what is searched first. No verdict depends on them.

const LIVE_GAP = 8;
const GAP_AFTER_GAP = 5;
const SLEEPING_GAP = 5;
/** Free 2s make the search far larger, yet most wins need few of them to change rows. */
const TWO_CHANGES_ROW = 20;
const GAP_WORTH = LEADS_ON.map((leadsOn, left) => (left === EMPTY ? GAP_AFTER_GAP : leadsOn * LIVE_GAP));

/** A card's place in a won row is the column one below its rank. */
const columnsFromHome = (card: number, cell: number) => Math.abs((card & 15) - 1 - (cell & 15));

/** What the moves since `depth` have gained: mostly the columns that they brought cards closer to home. */
export function gainSince({ history, depth: end, twosAreFree }: Board, depth: number): number {
  let gained = 0;
  for (let i = depth; i < end; i++) {
    const card = cardMoved(history[i]);
    gained += columnsFromHome(card, cellLeft(history[i])) - columnsFromHome(card, cellFilled(history[i]));
    if ((cellLeft(history[i]) & 15) === 1 && (cellFilled(history[i]) & 15) === 1 && twosAreFree)
      gained -= TWO_CHANGES_ROW;
  }
  return gained;
}

/** Favours gaps that are alive, long runs, cards near home and short lines. */
export function priorityOf(board: Board, sleeping: number, gained: number): number {
  const { cells, gaps } = board;
  let priority = PRIORITIES / 2 + gained + board.cardsInRuns() - (board.depth >> 1);
  for (let slot = 0; slot < 4; slot++) {
    priority += GAP_WORTH[cells[gaps[slot] - 1]] - ((sleeping >> slot) & 1) * (LIVE_GAP - SLEEPING_GAP);
  }
  return Math.max(0, Math.min(PRIORITIES - 1, priority));
}
