import { t } from '@lingui/core/macro';
import { endOf, type Move, movesIn, type Position, type Reason, rowOf, runLength } from '../rules/index.ts';
import { cardInSigns } from './cards.ts';
import { sentences } from './format.ts';

// Why another 2, or another row, is better: by what the better line goes on to do with it.

/** A third choice may be as good as the one named, so neither sentence says that it is the only one. */
function choiceText(played: Move, wanted: Move, turned: boolean): string {
  const [card, other] = [cardInSigns(played.card), cardInSigns(wanted.card)];
  const [wrong, right] = [rowOf(played.to) + 1, rowOf(wanted.to) + 1];
  if (played.card !== wanted.card) {
    return turned
      ? t`Start column ${wrong} with ${other}, not with ${card}.`
      : t`Start row ${wrong} with ${other}, not with ${card}.`;
  }
  return turned
    ? t`Put ${card} in column ${right}, not in column ${wrong}.`
    : t`Put ${card} in row ${right}, not in row ${wrong}.`;
}

/** The use of the gap that only the better choice leaves: where the other 2 stood, or the row that this one spares. */
function gapText(before: Position, played: Move, wanted: Move, later: readonly Move[], turned: boolean): string {
  const isSameTwo = played.card === wanted.card;
  const gap = isSameTwo ? played.to : before.cells.indexOf(wanted.card);
  const filling = later.find(({ to }) => to === gap);
  if (!filling || filling.card === wanted.card) return '';
  const [two, card, wrong] = [cardInSigns(wanted.card), cardInSigns(filling.card), rowOf(gap) + 1];
  if (!isSameTwo) return t`${two} leaves a gap for ${card}.`;
  return turned ? t`Column ${wrong} is wanted for ${card}.` : t`Row ${wrong} is wanted for ${card}.`;
}

/** What follows the 2 in its new place. */
function runText(end: Position, wanted: Move, later: readonly Move[]): string {
  const two = cardInSigns(wanted.card);
  const length = end.cells[wanted.to] === wanted.card ? runLength(end, rowOf(wanted.to)) : 0;
  if (length > 1) {
    const last = cardInSigns(wanted.card + length - 1);
    return t`The run can grow to ${last}.`;
  }
  const three = cardInSigns(wanted.card + 1);
  const isFollowed = later.some(({ card, to }) => card === wanted.card + 1 && to === wanted.to + 1);
  return isFollowed ? t`${three} can follow ${two} there.` : '';
}

/** What becomes of a 2 that opens nothing by itself. */
function fateText(wanted: Move, later: readonly Move[]): string {
  const two = cardInSigns(wanted.card);
  return later.some(({ card }) => card === wanted.card)
    ? t`${two} only waits there, and moves on later.`
    : t`${two} then stays there for the shuffle.`;
}

export function otherTwoHindsightText(played: Move, wanted: Move, turned: boolean): string {
  const [card, other, right] = [cardInSigns(played.card), cardInSigns(wanted.card), rowOf(wanted.to) + 1];
  if (played.card !== wanted.card) return t`${card} took the gap that ${other} needed.`;
  return turned ? t`${card} should have gone to column ${right}.` : t`${card} should have gone to row ${right}.`;
}

export function otherTwoText(position: Position, played: Move, { first, better }: Reason, turned: boolean): string {
  const moves = movesIn(better);
  const [wanted, later] = [moves[first.length - 1], moves.slice(first.length)];
  const before = endOf(position, first.slice(0, -1));
  const [gap, run] = [gapText(before, played, wanted, later, turned), runText(endOf(position, better), wanted, later)];
  // A small phone has no room for both beside the moves that lead up to them.
  const why = first.length > 1 ? gap || run : sentences(gap, run);
  return sentences(choiceText(played, wanted, turned), why || fateText(wanted, later));
}
