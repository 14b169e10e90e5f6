import { plural, t } from '@lingui/core/macro';
import {
  cardsHome,
  endOf,
  isWon,
  type Move,
  movesIn,
  type Position,
  playMove,
  type Reason,
  rowOf,
  type Step,
} from '../rules/index.ts';
import { cardInSigns } from './cards.ts';
import { sentences } from './format.ts';
import { stepName } from './steps.ts';

/** A step, and why it is wrong where it was played. */
export interface Case {
  readonly position: Position;
  readonly step: Step;
  readonly reason: Reason;
}

/** A third choice may be as good as the one named, so neither sentence says that it is the only one. */
function otherTwoText(played: Move, wanted: Move, turned: boolean): string {
  const [card, other, wrong, right] = [
    cardInSigns(played.card),
    cardInSigns(wanted.card),
    rowOf(played.to) + 1,
    rowOf(wanted.to) + 1,
  ];
  if (played.card !== wanted.card) {
    return turned
      ? t`${card} takes column ${wrong}, where ${other} would do better.`
      : t`${card} takes row ${wrong}, where ${other} would do better.`;
  }
  return turned
    ? t`${card} does better in column ${right} than in column ${wrong}.`
    : t`${card} does better in row ${right} than in row ${wrong}.`;
}

function playOnText(position: Position, end: Position): string {
  if (isWon(end)) return t`No shuffle was needed: playing on wins.`;
  const count = cardsHome(end) - cardsHome(position);
  return count > 0
    ? plural(count, {
        one: '# more card could go home before the shuffle.',
        other: '# more cards could go home before the shuffle.',
      })
    : t`Playing on leaves better runs for the shuffle.`;
}

/** The reason in one sentence. It does not give away the move to play. */
export function reasonText({ position, step, reason: { code, first, better } }: Case, turned: boolean): string {
  const end = endOf(position, better);
  if (step === 'shuffle') return playOnText(position, end);
  const [card, ruledOut] = [cardInSigns(step.card), first[first.length - 1]];
  if (ruledOut === 'shuffle') {
    return cardsHome(playMove(end, step)) < cardsHome(end)
      ? t`Moving ${card} breaks up a run. Shuffle with it where it is.`
      : t`Leave ${card} where it is: the coach rates the shuffle higher that way.`;
  }
  if (code === 'other-two') return otherTwoText(step, ruledOut, turned);
  const other = cardInSigns(ruledOut.card);
  if (code === 'needed-here') return t`${card} is needed where it is: ${other} should come behind it first.`;
  return movesIn(better).some((move) => move.card === step.card)
    ? t`${card} should wait: ${other} moves first, and ${card} follows it.`
    : t`${card} should wait: ${other} is about to move away.`;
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
  return plural(count, {
    1: `${a} opens the way.`,
    2: `${a}, then ${b}, opens the way.`,
    3: `${a}, ${b}, then ${c}, opens the way.`,
    other: `# moves open the way, starting with ${a}.`,
  });
}

export const explanationText = (wrong: Case, turned: boolean): string =>
  sentences(reasonText(wrong, turned), leadUpText(wrong.reason, turned));
