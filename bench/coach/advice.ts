import { ANY_ACE, type Board, TWOS } from '../../src/solver/board.ts';
import { sum } from './figures.ts';
import type { Habit, Liking } from './lookingPlayer.ts';

// Each piece of advice, read as a player would read it. Cards and cells are packed as on the solver's board.

export const mostCards: Liking = (runs) => sum(runs);

/**
 * "Before a shuffle, make your shortest run as long as you can. Then place all the cards you can without finishing a
 * run." The factors only put the three in order: no number of cards outweighs a finished run.
 */
export const levelRuns: Liking = (runs, fullRun) =>
  1000 * Math.min(...runs) - 100 * runs.filter((run) => run === fullRun).length + sum(runs);

const isTwo = (card: number) => (card & 15) === 2;
const isKing = (board: Board, card: number) => (card & 15) === board.top;
const column = (cell: number) => cell & 15;

/** What stands before the gap that a move leaves. */
const beforeNewGap = ({ cells, places }: Board, card: number, to: number) =>
  to === places[card] - 1 ? card : cells[places[card] - 1];

const canMove = ({ cells, places }: Board, card: number) => column(card) > 2 && cells[places[card - 1] + 1] === 0;

/** Passes over each 2 that another loose 2 beats for the same gap. */
const choosingTwo =
  (worth: Habit): Habit =>
  (board, card, to) => {
    if (board.cells[to - 1] !== ANY_ACE) return 0;
    const own = worth(board, card, to);
    return -Number(TWOS.some((two) => column(board.places[two]) !== 1 && worth(board, two, to) > own));
  };

function suitInRow({ cells, top }: Board, two: number, start: number): number {
  let count = 0;
  for (let cell = start; cell < start + top; cell++) if (cells[cell] !== 0 && cells[cell] >> 4 === two >> 4) count++;
  return count;
}

export const HABITS = {
  'place 2s first': (board, card) => Number(isTwo(card) && column(board.places[card]) !== 1),
  'lengthen a run first': (board, card, to) => Number(!isTwo(card) && board.runLength(to >> 4) === column(to) - 1),
  'open a gap after a King last': (board, card, to) => -Number(isKing(board, beforeNewGap(board, card, to))),
  'wait with a card while the one before it can move': (board, card) => -Number(canMove(board, card - 1)),
  'move a King to the end of a row first': (board, card, to) => Number(isKing(board, card) && column(to) === board.top),
  'move a King anywhere else last': (board, card, to) => -Number(isKing(board, card) && column(to) !== board.top),
  'choose the 2 whose suit the row has most of': choosingTwo(suitInRow),
  'choose the 2 whose 3 stands next to the gap': choosingTwo(({ cells }, two, to) => Number(cells[to + 1] === two + 1)),
  'choose a 2 that leaves a live gap': choosingTwo((board, two, to) => board.leadsOn[beforeNewGap(board, two, to)]),
} satisfies Record<string, Habit>;

/** For free 2s: a 2 that other cards follow stays where it is. Some loose 2 can always take the gap instead. */
export const keepingRuns: Habit = (board, card) =>
  -Number(isTwo(card) && column(board.places[card]) === 1 && board.runLength(board.places[card] >> 4) > 1);
