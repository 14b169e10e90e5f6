import { t } from '@lingui/core/macro';
import type { Evaluation, Review, RoundReport } from '../../rules/index.ts';
import { chanceText, isUndecided } from '../../text/chances.ts';
import { sentences } from '../../text/format.ts';
import { mistakesOf } from '../../text/review.ts';

// What a round's cards do not show: its luck, and why it can be far behind the coach with no mistake.

const NOTABLE_CHANGE = 0.03;
const FAR_BEHIND = 3;

const estimateText = (chance: number) => chanceText({ chance, proven: false });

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

function shortfallText(review: Review, round: RoundReport, isEndless: boolean): string {
  const { first, last, ended, par, reached } = round;
  const hasMistake = mistakesOf(review).some(({ index }) => index >= first && index <= last);
  if (!ended || par - reached < FAR_BEHIND || hasMistake) return '';
  const evaluations = review.evaluations.slice(first, last + 1) as Evaluation[];
  const [start] = evaluations;
  if (start.proven && start.chance === 0) return t`There was no way to win by then, so no move counts as a mistake.`;
  if (evaluations.some(({ settled }) => !settled)) {
    return t`The coach found no mistake, but could not check every move.`;
  }
  if (isEndless) return t`Shuffles never run out, so only a missed win counts as a mistake.`;
  const left = expectedOf(review, last) ?? evaluations[last - first].chance;
  const [from, to] = [chanceText(start), estimateText(left)];
  return start.chance - left < NOTABLE_CHANGE
    ? t`That hardly changed the chance to win.`
    : t`Small slips added up: the chance to win fell from about ${from} to ${to}.`;
}

/** Where shuffles are endless, none of them is lucky or unlucky for the game. */
export const roundNote = (review: Review, round: RoundReport, isEndless: boolean): string =>
  sentences(!isEndless && luckText(review, round), shortfallText(review, round, isEndless));
