import {
  type Answer,
  broughtForward,
  endOf,
  movesInto,
  type Position,
  playMove,
  type Reason,
  reasonAgainst,
  runLengths,
  type Step,
} from '../rules/index.ts';
import { chanceAfterShuffle, scoresFor } from './chances.ts';
import { keyOfRuns } from './runs.ts';

// What follows from answers without a search.

/** Chances closer than this count as equal, as the table cannot tell them apart. */
export const TOLERANCE = 0.01;
/** A smaller fall, such as 98% to 97%, is not worth a player's attention. */
export const TRIFLE = 0.03;

export const losesWin = (best: Answer, other: Answer): boolean => best.verdict === 'win' && other.verdict !== 'win';

export const isBetter = (a: Answer, b: Answer): boolean => losesWin(a, b) || a.worth > b.worth;

export const isNotablyBetter = (a: Answer, b: Answer): boolean => losesWin(a, b) || a.chance - b.chance >= TRIFLE;

/** Whether it is proven that nothing after `other` makes up for its fall from `best`. */
export const isSureFall = (best: Answer, other: Answer): boolean =>
  other.settled || (losesWin(best, other) && other.verdict === 'no-win');

/** All that two searches of one position show. The known line stays unless it is beaten, so that hints cannot loop. */
export function merged(known: Answer, found: Answer): Answer {
  const best = isBetter(found, known) ? found : known;
  if (best.verdict === 'win') return best;
  const isProven = known.verdict === 'no-win' || found.verdict === 'no-win';
  return { ...best, verdict: isProven ? 'no-win' : 'unknown', settled: known.settled || found.settled };
}

/** What a later position's answer shows of an earlier one: that it offers at least as much. */
export function leadingTo(steps: readonly Step[], later: Answer): Answer {
  const wins = later.verdict === 'win';
  return { ...later, verdict: wins ? 'win' : 'unknown', line: [...steps, ...later.line], settled: wins };
}

/** Under `fill=both` many a move can simply be played back. */
function withReturn(position: Position, move: Step, line: readonly Step[]): Step[] | undefined {
  if (move === 'shuffle' || !position.rules.fill) return undefined;
  const back = movesInto(playMove(position, move), position.cells.indexOf(move.card)).find(
    ({ card }) => card === move.card,
  );
  return back && [move, back, ...line];
}

/** The answer that starts with `step`, if its line can. */
export function startingWith(position: Position, answer: Answer, step: Step): Answer | undefined {
  const line = broughtForward(answer.line, step) ?? withReturn(position, step, answer.line);
  return line && { ...answer, line };
}

export const shufflingNow = (position: Position): Answer => ({
  verdict: 'no-win',
  line: ['shuffle'],
  chance: chanceAfterShuffle(position),
  worth: scoresFor(position).exact[keyOfRuns(runLengths(position))],
  settled: true,
});

/** The reason against a step, with the chances that it rests on where the rules alone cannot show it. */
export function reasonFor(position: Position, played: Step, line: readonly Step[]): Reason | undefined {
  const reason = reasonAgainst(position, played, line);
  if (reason?.code !== 'shuffle-now' || played === 'shuffle') return reason;
  const end = endOf(position, line);
  const shuffleChances = { without: chanceAfterShuffle(end), with: chanceAfterShuffle(playMove(end, played)) };
  return { ...reason, shuffleChances };
}
