import { t } from '@lingui/core/macro';
import {
  type Evaluation,
  isMistake,
  isOver,
  isWon,
  type Mistake,
  madeIn,
  type Position,
  phaseOf,
  type Review,
  type RoundReport,
  shufflesLeft,
} from '../rules/index.ts';
import { cardInSigns } from './cards.ts';
import { chanceText, isUndecided } from './chances.ts';
import { number, sentences } from './format.ts';
import { roundName, shortfallText } from './rounds.ts';
import { stepName } from './steps.ts';

// A review in words, for the app and the command alike. `position` is the one before the step.

export const mistakesOf = (review: Review | null): Mistake[] => review?.judgements.filter(isMistake) ?? [];

export const mistakesIn = (review: Review, round: RoundReport): Mistake[] => madeIn(round, mistakesOf(review));

/** The costliest mistake of the round that the takeaway names, and of equals the earliest. */
export const keyMomentOf = (review: Review): Mistake | undefined =>
  review.takeaway
    ? mistakesIn(review, review.rounds[review.takeaway.round]).sort((a, b) => b.cost - a.cost)[0]
    : undefined;

/** Moves are counted as the table counts them, without the shuffles. */
export function mistakeName({ index, step }: Mistake, { shufflesUsed }: Position, turned: boolean): string {
  const [count, shuffle, move] = [number(index + 1 - shufflesUsed), number(shufflesUsed + 1), stepName(step, turned)];
  return step === 'shuffle' ? t`Shuffle ${shuffle}` : t`Move ${count}: ${move}`;
}

export function fallText(mistake: Mistake): string {
  const [from, to] = [chanceText(mistake.from), chanceText(mistake.to)];
  if (mistake.reason.code === 'unexplained' && mistake.losesWin && !mistake.sure)
    return t`I found a win before it, and none after`;
  if (isUndecided(mistake.to)) return t`probably lost the win`;
  // With unlimited shuffles the game is won in the end anyway.
  if (mistake.cost === 0) return mistake.sure ? t`cost a shuffle` : t`probably cost a shuffle`;
  if (!mistake.sure) return t`the chance to win probably fell from ${from} to about ${to}`;
  if (!mistake.from.proven) return t`the chance to win fell from about ${from} to ${to}`;
  return mistake.to.proven
    ? t`the chance to win fell from ${from} to ${to}`
    : t`the chance to win fell from ${from} to about ${to}`;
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

const isHopeless = (evaluation: Evaluation | null): boolean => evaluation?.chance === 0 && evaluation.proven;

/** What can be said of a finished review that lists no mistake. */
export function noMistakeText({ evaluations, rounds, accuracy }: Review): string {
  if (evaluations.length === 1) return t`No move has been played yet.`;
  if (isHopeless(evaluations[0])) return t`There was no way to win this deal.`;
  if (evaluations.some((evaluation) => !evaluation?.settled)) {
    return t`The coach found no mistake, but could not check every move.`;
  }
  // The search for a worse move is short, so finding none does not prove that there was none.
  const isFlawless = (accuracy ?? 100) === 100 && !rounds.some(({ shortfall }) => shortfall);
  return isFlawless ? t`The coach found no mistake.` : t`No big mistake, only small slips.`;
}

function turningText({ index, step, losesWin, sure }: Mistake, position: Position, end: Position): string {
  const [move, shuffle] = [number(index + 1 - position.shufflesUsed), number(position.shufflesUsed + 1)];
  if (step === 'shuffle')
    return sure ? t`Shuffle ${shuffle} came too soon.` : t`Shuffle ${shuffle} probably came too soon.`;
  if (!sure) return t`Move ${move} probably cost the most.`;
  if (!losesWin || !isOver(phaseOf(end))) return t`Move ${move} cost the most.`;
  return isWon(end) ? t`Move ${move} missed a win with fewer shuffles.` : t`A win slipped away at move ${move}.`;
}

/** Under `fill=both` little is proven, so a review tells how long a win was in sight. */
function lastWinText(review: Review, positions: readonly Position[]): string | undefined {
  const last = review.evaluations.findLastIndex((evaluation) => evaluation?.chance === 1);
  const key = keyMomentOf(review);
  if (last === positions.length - 1) return key ? undefined : t`I found a way to win from the last board.`;
  if (key?.index !== last || key.step === 'shuffle') return undefined;
  const move = number(last + 1 - positions[last].shufflesUsed);
  return t`The last win that I found slipped away at move ${move}.`;
}

function adviceText({ step, reason, sure }: Mistake): string {
  if (step === 'shuffle' || !sure || reason.code === 'unexplained') return '';
  const card = cardInSigns(step.card);
  if (reason.code === 'shuffle-now') return t`It was time to shuffle.`;
  return reason.code === 'other-two' ? t`Try the 2s in other places.` : t`${card} should have waited.`;
}

/** It is empty unless a shuffle dealt a board that could not be won. */
function hopelessText({ evaluations }: Review, positions: readonly Position[]): string {
  const lostFrom = evaluations.findIndex(isHopeless);
  const wasShuffle = lostFrom > 0 && positions[lostFrom].shufflesUsed > positions[lostFrom - 1].shufflesUsed;
  return wasShuffle ? t`After the last shuffle there was no way to win.` : '';
}

/** The review's takeaway in words, once it is finished. `positions` are those of the whole game. */
export function takeawayText(review: Review, positions: readonly Position[]): string {
  const { takeaway, rounds } = review;
  const end = positions[positions.length - 1];
  const lastWin = end.rules.fill && !isWon(end) && lastWinText(review, positions);
  if (lastWin) return lastWin;
  if (takeaway?.kind === 'level-rows') {
    const [when, what] = [roundName(takeaway.round), shortfallText(rounds[takeaway.round], positions)];
    return t`${when}: ${what}`;
  }
  const key = keyMomentOf(review);
  if (!key) return sentences(noMistakeText(review), hopelessText(review, positions));
  return sentences(turningText(key, positions[key.index], end), adviceText(key));
}
