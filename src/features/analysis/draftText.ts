import { plural, t } from '@lingui/core/macro';
import { type Cell, GAP, shapeOf } from '../../rules/index.ts';
import { wrongCardsText } from '../../text/boardErrors.ts';
import { cardInSigns, cardInWords } from '../../text/cards.ts';
import { sentences } from '../../text/format.ts';
import { placeOf } from '../../text/steps.ts';
import type { Status } from '../../ui/kit/StatusLine.tsx';
import { type Draft, emptyCells, faultsOf, isEmpty, type Place, positionFrom } from './model/draft.ts';

// A position that is being set up, in words.

export function placeLabel(place: Place, cell: Cell): string {
  const { row, column } = placeOf(cell);
  if (place === null) return t`empty, row ${row}, column ${column}`;
  if (place === GAP) return t`gap, row ${row}, column ${column}`;
  const card = cardInWords(place);
  return t`${card}, row ${row}, column ${column}`;
}

/** What is wrong already. A card is missing only once no place is left for it. */
function faultText(draft: Draft): string {
  const { doubled, missing, hasExtraGaps, hasTwoRowsOfASuit } = faultsOf(draft);
  return sentences(
    hasTwoRowsOfASuit && t`Two rows have the same Ace: see Rules.`,
    hasExtraGaps && t`A board has only four gaps.`,
    wrongCardsText({ doubled, missing: emptyCells(draft).length === 0 ? missing : [] }),
  );
}

/** Why the draft cannot be analysed yet. */
export const unreadyText = (draft: Draft): string => faultText(draft) || wrongCardsText(faultsOf(draft));

const readyText = () => t`The board is ready. Tap Analyse, or two places to swap them.`;

/** For a screen reader. */
export function changeText(before: Draft, after: Draft): string {
  const changed = shapeOf(after.rules).cells.filter((cell) => before.places[cell] !== after.places[cell]);
  const places = changed.length > 2 ? [] : changed.map((cell) => `${placeLabel(after.places[cell], cell)}.`);
  return sentences(...places, positionFrom(after) ? readyText() : faultText(after));
}

export function draftStatus(
  { draft, cursor, isPicked }: { draft: Draft; cursor: Cell; isPicked: boolean },
  turned: boolean,
  hasKeyboard: boolean,
): Status {
  const picked = isPicked ? draft.places[cursor] : null;
  if (picked !== null) {
    const card = picked === GAP ? '' : cardInSigns(picked);
    const text = card
      ? t`Tap another place to swap ${card} with it, or a card to replace it.`
      : t`Tap another place to swap this gap with it, or a card to fill it.`;
    return { text, tone: 'hint' };
  }
  if (positionFrom(draft)) return { text: readyText(), tone: 'good' };
  const fault = faultText(draft);
  if (fault) return { text: fault, tone: 'warning' };
  if (isEmpty(draft)) {
    if (turned) return { text: t`Tap your cards in order. Your rows become columns.` };
    return {
      text: hasKeyboard ? t`Tap or type your cards in order, row by row.` : t`Tap your cards in order, row by row.`,
    };
  }
  const [count, { row, column }] = [faultsOf(draft).missing.length, placeOf(cursor)];
  return {
    text: sentences(
      t`Next: place ${column} of row ${row}.`,
      plural(count, { one: '# card to go.', other: '# cards to go.' }),
    ),
    tone: 'quiet',
  };
}
