import {
  type Answer,
  clash,
  legalMoves,
  type Move,
  type Position,
  playMove,
  type Reason,
  type Step,
  sameStep,
  splitAt,
} from '../rules/index.ts';
import { isBetter, leadingTo, reasonFor } from './answers.ts';
import type { Assess } from './solve.ts';
import type { Work } from './work.ts';

/** A reason this short fits in its sentence. */
const SHORT_ENOUGH = 2;
const MOST_POSITIONS = 1500;
const MOST_TRIED = 6;

/** The ways to a move that `played` would rule out, shortest first, each without a move that it does not need. */
function* waysAround(start: Position, played: Move, shorterThan: number): Generator<[Move[], Position]> {
  const queue: [Move[], Position][] = [[[], start]];
  const seen = new Set<string>();
  for (const [moves, position] of queue) {
    if (moves.length + 1 >= shorterThan || seen.size > MOST_POSITIONS) return;
    for (const move of legalMoves(position)) {
      const [way, next] = [[...moves, move], playMove(position, move)];
      if (sameStep(move, played) || seen.has(String(next.cells))) continue;
      seen.add(String(next.cells));
      if (!clash(move, played)) queue.push([way, next]);
      else if (splitAt(start, way, moves.length)[1].length === 0) yield [way, next];
    }
  }
}

/** The reason against a mistake. The search's own line may take a long way round, so shorter ones are tried too. */
export function* shortReason(position: Position, played: Step, best: Answer, assess: Assess): Work<Reason | undefined> {
  const reason = reasonFor(position, played, best.line);
  if (!reason || played === 'shuffle' || reason.first.length <= SHORT_ENOUGH) return reason;
  let tried = 0;
  for (const [way, after] of waysAround(position, played, reason.first.length)) {
    const answer = leadingTo(way, yield* assess(after));
    if (!isBetter(best, answer)) return reasonFor(position, played, answer.line);
    if (++tried === MOST_TRIED) break;
  }
  return reason;
}
