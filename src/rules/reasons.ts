import type { Reason, ReasonCode } from './advice.ts';
import { rankOf, TWO } from './cards.ts';
import { firstClash, movesIn, splitAt } from './commuting.ts';
import { type Move, type Step, sameStep } from './moves.ts';
import type { Position } from './position.ts';

function codeOf(played: Move, ruledOut: Move): ReasonCode {
  if (rankOf(ruledOut.card) === TWO && rankOf(played.card) === TWO) return 'other-two';
  return ruledOut.card > played.card ? 'needed-here' : 'leader-first';
}

/**
 * Why a step does not fit a line that runs to the end of the round: the line's first move that the step would rule out.
 * There is none if the step can simply be played first.
 */
export function reasonAgainst(position: Position, played: Step, line: readonly Step[]): Reason | undefined {
  const place = played === 'shuffle' ? 0 : firstClash(line, played);
  const ruledOut = line[place];
  if (!ruledOut || sameStep(ruledOut, played)) return undefined;
  if (position.rules.fill) return { code: 'unexplained', first: [ruledOut], better: line };
  if (played === 'shuffle') return { code: 'play-on', first: [ruledOut], better: line };
  if (ruledOut === 'shuffle') return { code: 'shuffle-now', first: line, better: line };
  const moves = movesIn(line);
  const [first, rest] = splitAt(position, moves, place);
  return { code: codeOf(played, ruledOut), first, better: [...first, ...rest, ...line.slice(moves.length)] };
}
