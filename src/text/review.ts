import { t } from '@lingui/core/macro';
import { isMistake, type Mistake, type Position, type Review, type RoundReport, shufflesLeft } from '../rules/index.ts';
import { chanceText, hasEndlessShuffles, isUndecided } from './chances.ts';
import { number, signed } from './format.ts';
import { stepName } from './steps.ts';

// A review in words, for the app and the command alike. `position` is the one before the step.

export const mistakesOf = (review: Review | null): Mistake[] => review?.judgements.filter(isMistake) ?? [];

/** The costliest mistake, and of equals the earliest. */
export const keyMomentOf = (mistakes: readonly Mistake[]): Mistake | undefined =>
  mistakes.reduce<Mistake | undefined>((worst, next) => (worst && worst.cost >= next.cost ? worst : next), undefined);

/** Moves are counted as the table counts them, without the shuffles. */
export function mistakeName({ index, step }: Mistake, { shufflesUsed }: Position, turned: boolean): string {
  const [count, shuffle, move] = [number(index + 1 - shufflesUsed), number(shufflesUsed + 1), stepName(step, turned)];
  return step === 'shuffle' ? t`Shuffle ${shuffle}` : t`Move ${count}: ${move}`;
}

/** The same without the card, for a sentence that goes on to name it. */
export function mistakeNumber({ index, step }: Mistake, { shufflesUsed }: Position): string {
  const [count, shuffle] = [number(index + 1 - shufflesUsed), number(shufflesUsed + 1)];
  return step === 'shuffle' ? t`Shuffle ${shuffle}.` : t`Move ${count}.`;
}

export function fallText(mistake: Mistake): string {
  const [from, to] = [chanceText(mistake.from), chanceText(mistake.to)];
  if (isUndecided(mistake.to)) return t`probably lost the win`;
  // With unlimited shuffles the game is won in the end anyway.
  if (mistake.cost === 0) return mistake.sure ? t`cost a shuffle` : t`probably cost a shuffle`;
  if (!mistake.sure) return t`probably fell from ${from} to about ${to}`;
  if (mistake.to.proven) return t`${from} to ${to}`;
  return mistake.from.proven ? t`a sure win became about ${to}` : t`about ${from} to ${to}`;
}

export function keyMomentText({ losesWin, sure }: Mistake, position: Position): string {
  if (!losesWin) return sure ? t`Here the chance to win fell most.` : t`The chance to win probably fell most here.`;
  if (shufflesLeft(position) === 0)
    return sure ? t`Here the win slipped away.` : t`The win probably slipped away here.`;
  if (position.shufflesUsed === 0) {
    return sure
      ? t`Here a win without a shuffle slipped away.`
      : t`A win without a shuffle probably slipped away here.`;
  }
  return sure
    ? t`Here a win without another shuffle slipped away.`
    : t`A win without another shuffle probably slipped away here.`;
}

/** What can be said of a finished review that lists no mistake. */
export function noMistakeText({ evaluations, accuracy }: Review, start: Position): string {
  if (evaluations.length === 1) return t`No move has been played yet.`;
  if (evaluations[0]?.proven && evaluations[0].chance === 0) return t`No line could have won this deal.`;
  if (evaluations.some((evaluation) => !evaluation?.settled)) {
    return t`No costly move was found, but some searches did not finish.`;
  }
  // The search for a worse move is short, so finding none does not prove that there was none.
  if (accuracy === null) return t`No costly move was found, and no real decision to score.`;
  if (accuracy === 100) return t`No move cost you much.`;
  return hasEndlessShuffles(start)
    ? t`No move lost a win, but some left weaker runs for the shuffle. Accuracy counts those too.`
    : t`No one move cost you much. Accuracy counts the small slips too.`;
}

/** The cards that a round brought home, against those of the coach's line. */
export function parText({ ended, kept, reached, par, settled }: RoundReport): string {
  const [own, coach] = [signed(reached - kept), signed(par - kept)];
  if (ended) return settled ? t`${own}, par ${coach}` : t`${own}, par ${coach} by an unfinished search`;
  return settled ? t`${own} so far, par ${coach}` : t`${own} so far, par ${coach} by an unfinished search`;
}
