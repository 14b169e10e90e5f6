import { t } from '@lingui/core/macro';
import type { Evaluation, Position } from '../rules/index.ts';
import { type Answer, evaluationOf, shufflesLeft } from '../rules/index.ts';
import { percent } from './format.ts';

/** An estimate is never rounded into a certainty. */
export const chanceText = ({ chance, proven }: Pick<Evaluation, 'chance' | 'proven'>): string =>
  percent(proven ? chance : Math.min(0.99, Math.max(0.01, chance)));

/** An unfinished search with no shuffle left has no figure to give: the win is either there or not. */
export const isUndecided = ({ chance, settled }: Evaluation): boolean => !settled && chance === 0;

/** Then a chance to win the game says nothing, and the coach speaks of winning the round. */
export const hasEndlessShuffles = ({ rules }: Position): boolean => rules.shuffles === 'unlimited';

/** A chance with how far it can be trusted. */
export function evaluationText(position: Position, evaluation: Evaluation, isSearching = false): string {
  const [chance, isEndless] = [chanceText(evaluation), hasEndlessShuffles(position)];
  if (evaluation.proven) return isEndless ? t`can be won, proven` : t`${chance}, proven`;
  if (evaluation.settled) return isEndless ? t`needs a shuffle` : t`about ${chance}`;
  if (isEndless || isUndecided(evaluation)) return isSearching ? t`no win yet, searching…` : t`no win found`;
  return isSearching ? t`about ${chance}, searching…` : t`about ${chance}, maybe more`;
}

/** Where the line leads, and how far that is known. */
export function outlookText(position: Position, answer: Answer, isSearching: boolean): string {
  const chance = chanceText(evaluationOf(answer));
  if (answer.verdict === 'win') return t`This leads to a win.`;
  const isEndless = hasEndlessShuffles(position);
  if (isEndless || shufflesLeft(position) === 0) {
    if (answer.settled) return isEndless ? t`You will need a shuffle to win.` : t`There is no way to win from here.`;
    return isSearching ? t`No win found yet; still searching.` : t`No win was found, but there may be one.`;
  }
  if (answer.settled) return t`About ${chance} to win after the shuffle.`;
  return isSearching ? t`About ${chance} to win; still searching.` : t`About ${chance} to win, maybe more.`;
}
