import { plural, t } from '@lingui/core/macro';
import {
  cardsHome,
  endOf,
  isWon,
  MOST_MOVES_AHEAD,
  type Move,
  movesIn,
  type Position,
  type Reason,
  type Step,
} from '../rules/index.ts';
import { cardInSigns } from './cards.ts';
import { sentences } from './format.ts';
import { shuffleNowText } from './shuffleReasons.ts';
import { stepName } from './steps.ts';
import { otherTwoHindsightText, otherTwoText } from './twoReasons.ts';

/** A step, and why it is wrong where it was played. */
export interface Case {
  readonly position: Position;
  readonly step: Step;
  readonly reason: Reason;
}

function playOnText(position: Position, end: Position): string {
  if (isWon(end)) return t`No shuffle was needed: playing on wins.`;
  const count = cardsHome(end) - cardsHome(position);
  return count > 0
    ? plural(count, {
        one: '# more card could be placed before the shuffle.',
        other: '# more cards could be placed before the shuffle.',
      })
    : t`Playing on leaves better runs for the shuffle.`;
}

/** All that the coach knows where it has no reason. */
function unexplainedText({ reason }: Case, turned: boolean): string {
  const better = stepName(reason.first[0], turned);
  return t`I found nothing as good that way. My choice is ${better}.`;
}

function ruledOutText(wrong: Case, turned: boolean): string {
  const { position, step, reason } = wrong;
  if (reason.code === 'unexplained') return unexplainedText(wrong, turned);
  const { code, first, better, shuffleChances } = reason;
  const end = endOf(position, better);
  if (step === 'shuffle') return playOnText(position, end);
  const [card, ruledOut] = [cardInSigns(step.card), first[first.length - 1]];
  if (ruledOut === 'shuffle') return shuffleNowText(end, step, shuffleChances);
  if (code === 'other-two') return otherTwoText(position, step, reason, turned);
  const other = cardInSigns(ruledOut.card);
  if (code === 'needed-here') return t`${card} is needed where it is: ${other} should follow it first.`;
  return movesIn(better).some((move) => move.card === step.card)
    ? t`${card} should wait: ${other} moves first, and ${card} follows it.`
    : t`${card} should wait: ${other} is about to move away.`;
}

/** It is empty unless the line ends with fewer cards home than there are now, which only free 2s allow. */
export const givingUpText = (position: Position, line: readonly Step[]): string =>
  line.at(-1) === 'shuffle' && cardsHome(endOf(position, line)) < cardsHome(position)
    ? t`Runs are broken up on purpose: shorter ones do better in this shuffle.`
    : '';

/** The reason itself, without the moves that lead up to it. */
export const reasonText = (wrong: Case, turned: boolean): string =>
  sentences(ruledOutText(wrong, turned), givingUpText(wrong.position, wrong.reason.better));

function playOnHindsightText(position: Position, end: Position): string {
  if (isWon(end)) return t`Playing on would have won.`;
  const count = cardsHome(end) - cardsHome(position);
  return count > 0
    ? plural(count, {
        one: '# more card could have been placed first.',
        other: '# more cards could have been placed first.',
      })
    : t`Playing on would have left better runs.`;
}

/** The reason for a step that has been played, and is still on the board. */
export function hindsightText(wrong: Case, turned: boolean): string {
  const { position, step, reason } = wrong;
  if (reason.code === 'unexplained') return unexplainedText(wrong, turned);
  if (step === 'shuffle') return playOnHindsightText(position, endOf(position, reason.better));
  const [card, ruledOut] = [cardInSigns(step.card), reason.first[reason.first.length - 1]];
  if (ruledOut === 'shuffle') return t`The coach would have shuffled with ${card} where it stood.`;
  if (reason.code === 'other-two') return otherTwoHindsightText(step, ruledOut, turned);
  const other = cardInSigns(ruledOut.card);
  return reason.code === 'needed-here'
    ? t`${card} was needed where it stood: ${other} should have followed it first.`
    : t`${card} followed ${other} too soon: ${other} should have moved first.`;
}

/** The names of the first three moves of a way, which is all that a sentence can hold. */
export const firstNames = (moves: readonly Move[], turned: boolean): string[] =>
  [0, 1, 2].map((index) => (moves[index] ? stepName(moves[index], turned) : ''));

/** What to play so that the reason comes about. It is empty if that can happen at once. */
function leadUpText({ code, first }: Reason, turned: boolean): string {
  const [a, b, c] = firstNames(movesIn(first), turned);
  const count = first.length - 1;
  if (code === 'play-on') return t`Start with ${a}.`;
  if (count === 0) return '';
  if (code === 'shuffle-now') {
    return plural(count, { 1: `Play ${a} first.`, other: `# moves come first, starting with ${a}.` });
  }
  // The count takes in the move that is led up to, as the numbers on the cards do.
  const moves = first.length;
  if (moves > MOST_MOVES_AHEAD) {
    return plural(moves, {
      one: `That takes # move, starting with ${a}.`,
      other: `That takes # moves, starting with ${a}.`,
    });
  }
  return plural(count, {
    1: `${a} opens the way.`,
    2: `${a}, then ${b}, opens the way.`,
    other: `${a}, ${b}, then ${c}, opens the way.`,
  });
}

export const explanationText = (wrong: Case, turned: boolean): string =>
  sentences(reasonText(wrong, turned), leadUpText(wrong.reason, turned));
