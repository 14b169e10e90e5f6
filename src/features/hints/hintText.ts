import { t } from '@lingui/core/macro';
import {
  type Answer,
  cardsHome,
  evaluationOf,
  legalMoves,
  type Move,
  movesToPayoff,
  type Option,
  opensDeadGap,
  type Position,
  playMove,
  rankOf,
  type Step,
  sameStep,
  TWO,
} from '../../rules/index.ts';
import { cardInSigns } from '../../text/cards.ts';
import { chanceText, hasEndlessShuffles } from '../../text/chances.ts';
import { stepName } from '../../text/steps.ts';

// What a hint says of the choice at hand, and of the chances.

export type Temptation = Option & { readonly step: Move };

/** Of the moves that stand so, the one that looks best: it lengthens a run, or at least opens a gap that is alive. */
export function mostTempting(position: Position, options: readonly Option[], standing: Option['standing']) {
  const appeal = ({ step }: Temptation) =>
    cardsHome(playMove(position, step)) * 2 + Number(!opensDeadGap(position, step));
  return options
    .filter((option): option is Temptation => option.standing === standing && option.step !== 'shuffle')
    .sort((a, b) => appeal(b) - appeal(a))
    .at(0);
}

function warningText(position: Position, { step, standing }: Temptation, { line }: Answer, turned: boolean): string {
  const [card, move] = [cardInSigns(step.card), stepName(step, turned)];
  const ownMoves = movesToPayoff(position, line).filter((later) => later.card === step.card);
  // A 2 that goes to this very gap later on is wrong only in its timing.
  if (rankOf(step.card) === TWO && !ownMoves.some((later) => later.to === step.to)) {
    return standing === 'costly'
      ? t`A real decision: ${move} would cost you.`
      : t`${move} may cost you, but the search is unfinished.`;
  }
  if (standing !== 'costly') return t`${card} may have to wait, but the search is unfinished.`;
  return ownMoves.length > 0
    ? t`A real decision: moving ${card} now is too soon.`
    : t`A real decision: ${card} should wait.`;
}

/** Whether the choice matters. It is empty until the moves have been weighed. */
export function decisionText(position: Position, answer: Answer, options: readonly Option[], turned: boolean): string {
  const moves = options.filter(({ step }) => step !== 'shuffle');
  const tempting = mostTempting(position, options, 'costly') ?? mostTempting(position, options, 'unsure');
  if (tempting) return warningText(position, tempting, answer, turned);
  if (moves.length === 0 || answer.chance === 0) return '';
  if (moves.length === 1) return t`There is only one move.`;
  return answer.settled ? t`No move here can cost you much.` : t`No bad move has been found here.`;
}

export function safetyText(step: Step, options: readonly Option[], turned: boolean): string {
  const [move, option] = [stepName(step, turned), options.find((one) => sameStep(one.step, step))];
  return option?.standing === 'safe' && options.length > 1 ? t`${move} is safe: it rules nothing out.` : '';
}

function endlessShuffleText({ settled }: Answer, hasMoves: boolean, isSearching: boolean): string {
  if (!hasMoves) return t`Shuffle now. Shuffles never run out.`;
  if (settled) return t`Shuffle now: no move does better.`;
  return isSearching
    ? t`Nothing found so far beats a shuffle; still searching.`
    : t`Nothing found beats a shuffle, but the search is unfinished.`;
}

export function shuffleText(position: Position, answer: Answer, isSearching: boolean): string {
  const hasMoves = legalMoves(position).length > 0;
  if (hasEndlessShuffles(position)) return endlessShuffleText(answer, hasMoves, isSearching);
  const chance = chanceText(evaluationOf(answer));
  if (!hasMoves) return t`Shuffle now (about ${chance} to win).`;
  if (answer.settled) return t`Shuffle now: no move does better (about ${chance} to win).`;
  return isSearching
    ? t`Nothing found so far beats a shuffle (about ${chance}); still searching.`
    : t`Nothing found beats a shuffle (about ${chance}), but the search is unfinished.`;
}
