import {
  generator,
  isWon,
  openingPosition,
  playMove,
  playStep,
  type Rules,
  shapeOf,
  shufflesLeft,
} from '../../src/rules/index.ts';
import { ANY_ACE, Board, TWOS, unpackMove } from '../../src/solver/board.ts';
import { keyOfBoard } from '../../src/solver/endings.ts';
import { everyRuns } from '../../src/solver/runs.ts';

/** How much a player likes to end a round with these run lengths, which come shortest first. */
export type Liking = (runs: readonly number[], fullRun: number) => number;

/** How much a player likes a move, on the solver's board. It picks at random among those that it likes best. */
export type Habit = (board: Board, card: number, to: number) => number;

/** Looks at some random ways to end each round, and takes a win or else the first that it likes best. */
export interface LookingPlayer {
  readonly ways: number;
  readonly liking: Liking;
  readonly habit?: Habit;
  /** Whether a way may end with moves left, where the rules allow that. */
  readonly shufflesEarly?: boolean;
}

/** Free 2s could change rows for ever, so one way has only so many changes. */
const ROW_CHANGES = 4;

/** The dice are seeded as a round that no deal reaches, so they tell nothing of its shuffles. */
const DICE = 3000;

/** Each is `card | to << 6`. Four gaps in column 1 take four 2s each. */
const choices = new Int32Array(16);

function listMoves(board: Board, mayChangeRows: boolean): number {
  const { cells, gaps, leadsOn, places } = board;
  let count = 0;
  for (let slot = 0; slot < 4; slot++) {
    const gap = gaps[slot];
    const left = cells[gap - 1];
    if (left === ANY_ACE) {
      for (const two of TWOS) if (mayChangeRows || (places[two] & 15) !== 1) choices[count++] = two | (gap << 6);
    } else if (leadsOn[left]) choices[count++] = (left + 1) | (gap << 6);
  }
  return count;
}

function keepBest(board: Board, count: number, habit: Habit): number {
  let best = Number.NEGATIVE_INFINITY;
  let kept = 0;
  for (let index = 0; index < count; index++) {
    const choice = choices[index];
    const score = habit(board, choice & 63, choice >> 6);
    if (score > best) kept = 0;
    best = Math.max(best, score);
    if (score === best) choices[kept++] = choice;
  }
  return kept;
}

/** The legal moves that a habit leaves to choose from, each as `card | to << 6`. */
export function movesLiked(board: Board, habit: Habit = () => 0): number[] {
  return [...choices.subarray(0, keepBest(board, listMoves(board, board.twosAreFree), habit))];
}

/** Plays at random until no move is left, and calls `beforeMove` wherever one is. */
function wander(board: Board, roll: () => number, habit?: Habit, beforeMove?: () => void): void {
  let changesLeft = board.twosAreFree ? ROW_CHANGES : 0;
  for (let count = listMoves(board, changesLeft > 0); count > 0; count = listMoves(board, changesLeft > 0)) {
    beforeMove?.();
    if (habit && count > 1) count = keepBest(board, count, habit);
    const choice = choices[count > 1 ? (roll() >>> 2) % count : 0];
    const card = choice & 63;
    if ((card & 15) === 2 && (board.places[card] & 15) === 1) changesLeft--;
    board.play(card, choice >> 6);
  }
}

/** The moves of the way that the player takes. */
function chosenWay(board: Board, player: LookingPlayer, scores: readonly number[], roll: () => number): Int32Array {
  let best = Number.NEGATIVE_INFINITY;
  let line = board.line();
  const consider = () => {
    const score = scores[keyOfBoard(board)];
    if (score > best) [best, line] = [score, board.line()];
  };
  for (let way = 0; way < player.ways && best < Number.POSITIVE_INFINITY; way++) {
    wander(board, roll, player.habit, player.shufflesEarly ? consider : undefined);
    consider();
    board.undoTo(0);
  }
  return line;
}

/** Whether the player wins each deal, under rules that limit the shuffles.
 * Its dice depend on the deal and the round alone, so two players can be paired. */
export function winsOf(player: LookingPlayer, rules: Rules, deals: readonly number[]): boolean[] {
  const { fullRun } = shapeOf(rules);
  const scores = everyRuns(fullRun).map((runs) =>
    runs[0] === fullRun ? Number.POSITIVE_INFINITY : player.liking(runs, fullRun),
  );
  return deals.map((deal) => {
    let position = openingPosition(deal, rules);
    for (;;) {
      const way = chosenWay(new Board(position), player, scores, generator(deal, DICE + position.shufflesUsed));
      for (const move of way) position = playMove(position, unpackMove(move));
      if (isWon(position)) return true;
      if (shufflesLeft(position) === 0) return false;
      position = playStep(position, 'shuffle', deal);
    }
  });
}
