import { plural, t } from '@lingui/core/macro';
import {
  type Answer,
  type Card,
  legalMoves,
  movesToPayoff,
  type Option,
  type Position,
  rankName,
  rankOf,
  suitOf,
  TWO,
} from '../../rules/index.ts';
import { cardInSigns } from '../../text/cards.ts';
import { hasEndlessShuffles, outlookText } from '../../text/chances.ts';
import { sentences } from '../../text/format.ts';
import { suitName } from '../../text/rounds.ts';
import { stepName } from '../../text/steps.ts';
import { levellingOf } from './model/levelling.ts';
import type { Temptation } from './model/tempting.ts';

// What a hint says of the choice at hand, and of the chances.

/** The move to beware of. */
export function temptationText(
  position: Position,
  { step, standing }: Temptation,
  { line }: Answer,
  turned: boolean,
): string {
  const [card, move] = [cardInSigns(step.card), stepName(step, turned)];
  const ownMoves = movesToPayoff(position, line).filter((later) => later.card === step.card);
  // A 2 that goes to this very gap later on is wrong only in its timing.
  if (rankOf(step.card) === TWO && !ownMoves.some((later) => later.to === step.to)) {
    return standing === 'costly' ? t`${move} would be a mistake.` : t`${move} may be a mistake.`;
  }
  if (standing !== 'costly') return t`${card} may have to wait.`;
  return ownMoves.length > 0 ? t`It is too soon to move ${card}.` : t`${card} should wait.`;
}

/** A court card keeps its suit, by which it is given the letter of the player's pack. */
const rankText = (card: Card): string => (rankOf(card) > 10 ? cardInSigns(card) : rankName(card));

/** It is empty unless the way gives up cards for the sake of the shortest run. */
export function levelText(position: Position, answer: Answer, options: readonly Option[]): string {
  const levelling = levellingOf(position, answer, options);
  if (!levelling) return '';
  const { fewer, from: lower, to: higher } = levelling;
  const [suit, to] = [suitName(suitOf(higher)), rankText(higher)];
  if (lower === undefined) {
    return plural(fewer, {
      one: `This way places # card fewer, but brings ${suit} up to ${to}.`,
      other: `This way places # cards fewer, but brings ${suit} up to ${to}.`,
    });
  }
  const from = rankText(lower);
  return plural(fewer, {
    one: `This way places # card fewer, but brings ${suit} from ${from} to ${to}.`,
    other: `This way places # cards fewer, but brings ${suit} from ${from} to ${to}.`,
  });
}

export function shuffleText(position: Position, answer: Answer, isSearching: boolean): string {
  const outlook = !hasEndlessShuffles(position) && outlookText(position, answer, isSearching);
  if (legalMoves(position).length === 0) return sentences(t`Shuffle now.`, outlook);
  return sentences(answer.settled ? t`Shuffle now: no move does better.` : t`A shuffle looks best so far.`, outlook);
}
