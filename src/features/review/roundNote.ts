import { t } from '@lingui/core/macro';
import type { Evaluation, Review, RoundReport } from '../../rules/index.ts';
import { chanceText, isUndecided } from '../../text/chances.ts';
import { sentences } from '../../text/format.ts';
import { mistakesOf } from '../../text/review.ts';

// What a round's cards do not show: its luck, and why it can be far under par with no mistake.

const NOTABLE_CHANGE = 0.03;
const FAR_UNDER_PAR = 3;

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
  if (luck >= NOTABLE_CHANGE) return t`A lucky shuffle: about ${from} became ${to}.`;
  if (isUndecided(dealt)) return t`No win was found after this shuffle, in an unfinished search.`;
  if (luck > -NOTABLE_CHANGE) return t`The shuffle went about as expected.`;
  return dealt.settled
    ? t`An unlucky shuffle: about ${from} became ${to}.`
    : t`Probably an unlucky shuffle: about ${from} became ${to}.`;
}

function shortfallText(review: Review, round: RoundReport, isEndless: boolean): string {
  const { first, last, ended, par, reached } = round;
  const hasMistake = mistakesOf(review).some(({ index }) => index >= first && index <= last);
  if (!ended || par - reached < FAR_UNDER_PAR || hasMistake) return '';
  const evaluations = review.evaluations.slice(first, last + 1) as Evaluation[];
  const [start] = evaluations;
  if (start.proven && start.chance === 0) return t`No line could win this round, so no move counts as costly.`;
  if (evaluations.some(({ settled }) => !settled)) {
    return t`No move is blamed for the missing cards, but some searches did not finish.`;
  }
  if (isEndless) return t`Shuffles never run out, so only a lost win counts as costly.`;
  const left = expectedOf(review, last) ?? evaluations[last - first].chance;
  const [from, to] = [chanceText(start), estimateText(left)];
  if (from === to) return t`The missing cards cost next to nothing: the chance stayed at about ${to}.`;
  return start.chance - left < NOTABLE_CHANGE
    ? t`The missing cards cost little: about ${from} became ${to}.`
    : t`No one move cost much, but small slips added up: about ${from} became ${to}.`;
}

/** Where shuffles are endless, none of them is lucky or unlucky for the game. */
export const roundNote = (review: Review, round: RoundReport, isEndless: boolean): string =>
  sentences(!isEndless && luckText(review, round), shortfallText(review, round, isEndless));
