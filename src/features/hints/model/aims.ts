import {
  columnOf,
  endOf,
  GAP,
  isInRun,
  legalMoves,
  MOST_MOVES_AHEAD,
  type Move,
  movesInto,
  movesToPayoff,
  type Position,
  rankOf,
  type Step,
  sameStep,
  shapeOf,
  splitAt,
  TWO,
} from '../../../rules/index.ts';

// A hint looks only as far ahead as a person can follow. Where the payoff is further, it aims at a stage on the way.

/**
 * What the last move of an aim does. `home`: it is the payoff. `clears-place`: it leaves the payoff's cell.
 * `wakes-gap`: it fills the gap that another waits behind. `parks-top`: a top card reaches the last column.
 * `opens-row`: it leaves the first column. `frees`: no more than that the card gets to move, as the payoff needs.
 */
type Gain = 'home' | 'clears-place' | 'wakes-gap' | 'parks-top' | 'opens-row' | 'frees';

export interface Aim {
  /** The start of the line, up to and with the move that is aimed at. */
  readonly way: readonly Move[];
  readonly gain: Gain;
  readonly payoff: Move;
  /** The payoff is a 2 that heads a run by then, and is wanted in another row. */
  readonly changesRows: boolean;
  /** Its last move is possible already, and only has to wait for the others. */
  readonly isWaiting: boolean;
}

function gainOf(start: Position, way: readonly Move[], payoff: Move): Gain {
  const [before, move] = [endOf(start, way.slice(0, -1)), way[way.length - 1]];
  // A gap that only dies on the way is not one that the player can see.
  const isDead = (cell: number) => start.cells[cell] === GAP && movesInto(start, cell).length === 0;
  const { columns, top } = shapeOf(before.rules);
  const [from, isLast] = [before.cells.indexOf(move.card), columnOf(move.to) === columns - 1];
  if (from === payoff.to && move.card !== payoff.card) return 'clears-place';
  if (rankOf(move.card) === top) {
    if (isLast) return 'parks-top';
  } else if (!isLast && before.cells[move.to + 1] === GAP && isDead(move.to + 1)) return 'wakes-gap';
  return columnOf(from) === 0 && columnOf(move.to) > 0 ? 'opens-row' : 'frees';
}

/** What to aim for next on a line that is in the order of its payoffs. There is nothing once no payoff is left. */
export function aimOf(position: Position, line: readonly Step[]): Aim | undefined {
  const moves = movesToPayoff(position, line);
  const payoff = moves.at(-1);
  if (!payoff) return undefined;
  const headsRun = (at: Position) => isInRun(at, at.cells.indexOf(payoff.card));
  const changesRows = rankOf(payoff.card) === TWO && [position, endOf(position, moves.slice(0, -1))].some(headsRun);
  // No card moves twice within an aim, so that its moves can be counted on the cards.
  const again = moves.findIndex(({ card }, place) => moves.slice(0, place).some((move) => move.card === card));
  const reach = again < 0 ? MOST_MOVES_AHEAD : Math.min(again, MOST_MOVES_AHEAD);
  const isWaiting = moves.length > 1 && legalMoves(position).some((move) => sameStep(move, payoff));
  if (moves.length <= reach) return { way: moves, gain: 'home', payoff, changesRows, isWaiting };
  const movable = legalMoves(position).map(({ card }) => card);
  const stages = moves.slice(0, reach).flatMap((move, place) => {
    const way = moves.slice(0, place + 1);
    const isOpenedByAll =
      place === 0 || (!movable.includes(move.card) && splitAt(position, way, place)[1].length === 0);
    return isOpenedByAll ? { way, gain: gainOf(position, way, payoff), payoff, changesRows, isWaiting: false } : [];
  });
  // Counted back from the payoff, the card to free stays the same from one hint to the next, until it is free.
  const length = 2 + ((moves.length - 2) % (MOST_MOVES_AHEAD - 1));
  return stages.find(({ gain }) => gain !== 'frees') ?? stages.findLast(({ way }) => way.length <= length);
}
