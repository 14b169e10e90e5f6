import { type Move, type Position, shufflesLeft } from '../rules/index.ts';
import { Board, unpackMove } from './board.ts';
import { Endings } from './endings.ts';
import { ExploringOrdering } from './exploring.ts';
import { GREEDY_ORDERING, type Ordering } from './ordering.ts';
import { playUntilStuck, winByExtending } from './playouts.ts';
import { PooledBoard } from './pooledBoard.ts';
import type { Round, RoundOptions } from './roundTypes.ts';
import { Search } from './search.ts';
import { shorten } from './shorten.ts';
import { MAX_POSITIONS } from './tree.ts';
import { searchingTwoSided, shortenedTwoSided } from './twoSided.ts';
import { learnedWeights, variedWeights } from './weights.ts';
import { finish, type Work } from './work.ts';

/** The part of the effort that is kept back for choosing an ending. */
const ENDING_SHARE = 0.15;
/** An exploring search meets good endings on its way, so it needs less. */
const ENDING_SHARE_WITH_FREE_TWOS = 0.04;
const FEWEST_FOR_ENDING = 3000;

const mayStopAnywhere = (position: Position) => position.rules.early === 'yes' && shufflesLeft(position) > 0;

function orderingFor(board: Board, attempt: number): Ordering {
  if (attempt > 0) return new ExploringOrdering(variedWeights(attempt));
  return board.twosAreFree ? new ExploringOrdering(learnedWeights()) : GREEDY_ORDERING;
}

function* searching(
  search: Search,
  board: Board,
  endings: Endings,
  options: RoundOptions,
): Work<Pick<Round, 'verdict' | 'settled'>> {
  const { positions, deadline } = options;
  const now = performance.now();
  const share = options.wanted === 'any' ? 1 : 1 - ENDING_SHARE;
  const forWin = board.twosAreFree ? Math.max(share, 1 - ENDING_SHARE_WITH_FREE_TWOS) : share;
  const verdict = yield* search.seekWin({ positions: positions * forWin, deadline: now + (deadline - now) * forWin });
  const usual = Math.min(positions, search.positions / share + FEWEST_FOR_ENDING);
  const sawEveryEnding = yield* search.seekEndings({ positions: options.thorough ? positions : usual, deadline });
  // The search for an ending can stumble on a win that the first search had no effort left to reach.
  if (endings.hasWin()) return { verdict: 'win', settled: true };
  return { verdict, settled: sawEveryEnding && verdict === 'no-win' };
}

/** Looks for a win without a shuffle, and failing that for endings. It always finds at least one. */
export function* searchingRound(position: Position, options: RoundOptions): Work<Round> {
  if (position.rules.fill) return yield* searchingTwoSided(position, options, mayStopAnywhere(position));
  const board = new Board(position);
  const endings = new Endings(options.scores, options.wanted);
  if (mayStopAnywhere(position)) endings.offer(board);
  if (!winByExtending(board)) playUntilStuck(board);
  endings.offer(board);
  board.undoTo(0);
  if (endings.hasWin()) return { verdict: 'win', settled: true, endings, positions: 0 };

  const searched = board.twosAreFree ? new PooledBoard(position) : board;
  if (mayStopAnywhere(position)) endings.offer(searched);
  let spent = 0;
  // A search that fills its memory undecided is followed by another in a new order, which keeps the endings found.
  for (let attempt = 0; ; attempt++) {
    const ordering = orderingFor(board, attempt);
    const search = new Search(searched, endings, mayStopAnywhere(position), ordering);
    const affordable = (options.positions - spent) / ordering.cost;
    const positions = Math.min(affordable, MAX_POSITIONS);
    const outcome = yield* searching(search, board, endings, { ...options, positions });
    spent += Math.round(search.positions * ordering.cost);
    const mayGoOn = affordable > MAX_POSITIONS && performance.now() < options.deadline;
    if (outcome.verdict !== 'unknown' || !mayGoOn) return { endings, positions: spent, ...outcome };
    searched.undoTo(0);
  }
}

export const searchRound = (position: Position, options: RoundOptions): Round =>
  finish(searchingRound(position, options));

/** One of a round's lines, as the moves that a person should play. */
export function movesOf(position: Position, line: Int32Array): Move[] {
  if (position.rules.fill) return shortenedTwoSided(position, line);
  return Array.from(shorten(new Board(position), line, mayStopAnywhere(position)), unpackMove);
}
