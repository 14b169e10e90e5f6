import { t } from '@lingui/core/macro';
import type { Evaluation, Position, Review, RoundReport } from '../../rules/index.ts';
import { chanceText, hasEndlessShuffles, isUndecided } from '../../text/chances.ts';
import { sentences } from '../../text/format.ts';
import { mistakesIn } from '../../text/review.ts';
import { estimateText, shortfallText } from '../../text/rounds.ts';

// What a round's bars do not show: its luck, what it lacked, and why it can be behind the coach with no mistake.

const NOTABLE_CHANGE = 0.03;
const FAR_BEHIND = 3;

/** The chance that the shuffle at a round's edge had before its cards were seen, if there is one. */
function expectedOf({ evaluations, judgements }: Review, index: number): number | undefined {
  const luck = judgements.find((judgement) => judgement.index === index)?.luck;
  return luck === undefined ? undefined : (evaluations[index + 1] as Evaluation).chance - luck;
}

/** What the shuffle that started a round brought. */
function luckText(review: Review, round: RoundReport): string {
  const expected = expectedOf(review, round.first - 1);
  if (expected === undefined) return '';
  const dealt = review.evaluations[round.first] as Evaluation;
  const [from, to, luck] = [estimateText(expected), chanceText(dealt), dealt.chance - expected];
  if (luck >= NOTABLE_CHANGE) return t`A lucky shuffle: the chance to win rose from about ${from} to ${to}.`;
  if (isUndecided(dealt)) return t`The coach found no way to win after this shuffle, but there may be one.`;
  if (luck > -NOTABLE_CHANGE) return '';
  return dealt.settled
    ? t`An unlucky shuffle: the chance to win fell from about ${from} to ${to}.`
    : t`Probably an unlucky shuffle.`;
}

/** Why a round that looks far behind the coach has no mistake. */
function blamelessText(review: Review, round: RoundReport, isEndless: boolean): string {
  const { first, last, ended, par, reached, shortfall } = round;
  if (!ended || mistakesIn(review, round).length > 0) return '';
  const evaluations = review.evaluations.slice(first, last + 1) as Evaluation[];
  const [start] = evaluations;
  if (start.proven && start.chance === 0) return t`There was no way to win by then, so no move counts as a mistake.`;
  if (!shortfall && par - reached < FAR_BEHIND) return '';
  if (evaluations.some(({ settled }) => !settled)) {
    return t`The coach could not tell which move made the difference.`;
  }
  if (isEndless) return t`Shuffles never run out, so only a missed win counts as a mistake.`;
  return shortfall ? t`No big mistake, only small slips.` : t`The coach’s extra cards hardly change the chance to win.`;
}

export function roundNote(review: Review, round: RoundReport, positions: readonly Position[]): string {
  // Where shuffles are endless, none of them is lucky or unlucky for the game.
  const isEndless = hasEndlessShuffles(positions[0]);
  return sentences(
    shortfallText(round, positions),
    blamelessText(review, round, isEndless),
    !isEndless && luckText(review, round),
  );
}
