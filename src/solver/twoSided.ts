import { GAP, type Move, movesInto, type Position, playMove, runLengths, shuffleRefusal } from '../rules/index.ts';
import { Beam } from './beam.ts';
import { cardMoved, cellFilled } from './board.ts';
import { Endings } from './endings.ts';
import type { Round, RoundOptions } from './roundTypes.ts';
import { keyOfRuns, runsKey } from './runs.ts';
import type { Work } from './work.ts';

// A round under `fill=both`.

/** A beam gets this many times its width in boards, which is about as many moves as a long win has. */
const DEPTH = 110;
const NARROW_SHARE = 0.06;

/** A narrow beam goes first, as it wins an easy board at once. */
export function* searchingTwoSided(position: Position, options: RoundOptions, mayStopAnywhere: boolean): Work<Round> {
  const endings = new Endings(options.scores, options.wanted);
  // With no shuffle to reach, any board will do for the end of a line.
  const mustGetStuck = !mayStopAnywhere && shuffleRefusal(position)?.code === 'moves-remain';
  let [positions, isExhausted] = [0, false];
  for (const share of [NARROW_SHARE, 1 - NARROW_SHARE]) {
    const beam = new Beam(position);
    const most = options.positions * share;
    yield* beam.search(Math.max(1, Math.ceil(most / DEPTH)), most, options.deadline, {
      isDone: () => endings.hasWin(),
      visit(runs, isStuck, line) {
        const key = runsKey(runs[0], runs[1], runs[2], runs[3]);
        if (isStuck || !mustGetStuck || key === endings.winningKey) endings.offerRuns(key, line);
      },
    });
    positions += beam.positions;
    isExhausted = beam.isExhausted;
    if (endings.hasWin()) return { verdict: 'win', settled: true, endings, positions };
    if (isExhausted) break;
  }
  if (endings.lines.size === 0) endings.offerRuns(keyOfRuns(runLengths(position)), () => new Int32Array());
  return { verdict: isExhausted ? 'no-win' : 'unknown', settled: isExhausted, endings, positions };
}

type Placing = Pick<Move, 'card' | 'to'>;

/** The moves as the rules give them, with the board that they end on, if all are legal. */
function replayed(start: Position, line: readonly Placing[]): { moves: Move[]; end: Position } | undefined {
  const moves: Move[] = [];
  // Hundreds of lines are tried, so each is played on one board.
  const cells = [...start.cells];
  const end = { ...start, cells };
  for (const { card, to } of line) {
    const move = cells[to] === GAP && movesInto(end, to).find((one) => one.card === card);
    if (!move) return undefined;
    moves.push(move);
    cells[cells.indexOf(card)] = GAP;
    cells[to] = card;
  }
  return { moves, end };
}

/** Leaves out each move that the line can do without, alone or with the same card's next. Its runs end the same. */
export function shortenedTwoSided(start: Position, packed: Int32Array): Move[] {
  const whole = replayed(
    start,
    Array.from(packed, (move) => ({ card: cardMoved(move), to: cellFilled(move) })),
  );
  if (!whole) throw new Error('The search made an illegal move');
  const outcomeOf = (end: Position) => `${runLengths(end)} ${shuffleRefusal(end)?.code}`;
  const outcome = outcomeOf(whole.end);
  let { moves } = whole;
  for (let length = Number.POSITIVE_INFINITY; moves.length < length; ) {
    length = moves.length;
    // The pass goes backwards, so the board before each move stays as it is.
    const boards = [start];
    for (const move of moves) boards.push(playMove(boards[boards.length - 1], move));
    for (let place = length - 1; place >= 0; place--) {
      const later = moves.slice(place + 1);
      const next = later.findIndex(({ card }) => card === moves[place].card);
      for (const rest of next < 0 ? [later] : [later.filter((_, index) => index !== next), later]) {
        const shorter = replayed(boards[place], rest);
        if (!shorter || outcomeOf(shorter.end) !== outcome) continue;
        moves = [...moves.slice(0, place), ...shorter.moves];
        break;
      }
    }
  }
  return moves;
}
