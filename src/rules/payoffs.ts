import { movesIn, splitAt } from './commuting.ts';
import { type Move, playMove, type Step } from './moves.ts';
import { type Position, runLength } from './position.ts';
import { cellAt, ROWS } from './shape.ts';

// A payoff is a move that brings a card home: into a run, where it stays to the end of the line.

/** Where a line leaves the board. A shuffle is not played, as its cards are not the player's to see. */
export const endOf = (start: Position, line: readonly Step[]): Position => movesIn(line).reduce(playMove, start);

/** For each row that has one, the place in the line of its next payoff. */
function nextPayoffs(position: Position, moves: readonly Move[]): number[] {
  const end = endOf(position, moves);
  return ROWS.flatMap((row) => {
    const run = Array.from({ length: runLength(end, row) }, (_, column) => cellAt(row, column));
    return run.map((cell) => moves.findLastIndex(({ to }) => to === cell)).find((place) => place >= 0) ?? [];
  });
}

/** The moves of a line up to and with its first payoff, or none if it has no payoff left. */
export function movesToPayoff(position: Position, line: readonly Step[]): Move[] {
  const moves = movesIn(line);
  const places = nextPayoffs(position, moves);
  return places.length > 0 ? moves.slice(0, Math.min(...places) + 1) : [];
}

/** The same line in the order that a person can follow: always straight to the nearest payoff. */
export function byPayoffs(position: Position, line: readonly Step[]): Step[] {
  const moves = movesIn(line);
  const ways = nextPayoffs(position, moves).map((place) => splitAt(position, moves, place));
  if (ways.length === 0) return [...line];
  const [way, rest] = ways.reduce((a, b) => (b[0].length < a[0].length ? b : a));
  return [...way, ...byPayoffs(endOf(position, way), [...rest, ...line.slice(moves.length)])];
}

/** As far ahead as a person can follow a hint. */
export const MOST_MOVES_AHEAD = 4;
