import { t } from '@lingui/core/macro';
import { type Answer, evaluationOf, isWon, isWrong, type Option, type Position } from '../../rules/index.ts';
import { chanceText, hasEndlessShuffles, isUndecided, outlookText } from '../../text/chances.ts';
import { sentences } from '../../text/format.ts';
import { explanationText } from '../../text/reasons.ts';
import { stepName } from '../../text/steps.ts';

// What the analysis board says of a position, and of each step from it.

/** In a word or two, for a list. A question mark stands for a search that has not finished. */
export function shortVerdict(position: Position, answer: Answer): string {
  const evaluation = evaluationOf(answer);
  if (evaluation.proven) return answer.verdict === 'win' ? t`wins` : t`loses`;
  if (isUndecided(evaluation)) return t`no win yet`;
  if (hasEndlessShuffles(position)) return answer.verdict === 'no-win' ? t`needs a shuffle` : t`no win yet`;
  const chance = chanceText(evaluation);
  return answer.settled ? t`about ${chance}` : t`${chance} so far`;
}

/** Why a step is worse than the best, if it is. */
export function faultText(position: Position, option: Option, turned: boolean): string {
  const { step, reason, standing } = option;
  if (!reason || !isWrong(option)) return '';
  const why = explanationText({ position, step, reason }, turned);
  return standing === 'unsure' ? t`Probably worse: ${why}` : why;
}

export function optionText(position: Position, option: Option, isSearching: boolean, turned: boolean): string {
  const { step, standing, answer } = option;
  const move = stepName(step, turned);
  return (
    faultText(position, option, turned) ||
    sentences(
      standing === 'safe' && t`${move} can do no harm.`,
      standing === 'close' && t`${move} is nearly as good as the best.`,
      outlookText(position, answer, isSearching),
    )
  );
}

function bestText(position: Position, best: Answer, isSearching: boolean, turned: boolean): string {
  const move = stepName(best.line[0], turned);
  if (best.verdict === 'win') return t`This can be won without a shuffle, starting with ${move}.`;
  const outlook = outlookText(position, best, isSearching);
  if (best.chance === 0 || best.line[0] === 'shuffle') return outlook;
  return sentences(outlook, best.settled ? t`Best is ${move}.` : t`The best found is ${move}.`);
}

export function positionText(position: Position, best: Answer | null, isSearching: boolean, turned: boolean): string {
  if (best?.line.length) return bestText(position, best, isSearching, turned);
  if (isSearching) return t`Searching…`;
  return isWon(position) ? t`Won.` : t`Lost: no move or shuffle is left.`;
}
