import { plural, t } from '@lingui/core/macro';
import type { Card } from '../rules/index.ts';
import type { BoardError, WrongCards } from '../share/imported.ts';
import { cardInSigns } from './cards.ts';
import { number, sentences } from './format.ts';
import { quoted } from './quoting.ts';

const MOST_NAMED = 6;

const listOf = (cards: readonly Card[]) =>
  cards.slice(0, MOST_NAMED).map(cardInSigns).join(', ') + (cards.length > MOST_NAMED ? ', …' : '');

export function wrongCardsText({ doubled, missing }: WrongCards): string {
  const [twice, absent] = [listOf(doubled), listOf(missing)];
  return sentences(
    plural(doubled.length, {
      0: '',
      one: `${twice} appears more than once.`,
      other: `${twice} appear more than once.`,
    }),
    plural(missing.length, { 0: '', one: `${absent} is missing.`, other: `${absent} are missing.` }),
  );
}

/** Why a text is no board. */
export function boardErrorText(error: BoardError): string {
  const row = 'row' in error && error.row !== undefined ? number(error.row + 1) : '';
  switch (error.code) {
    case 'not-a-card': {
      const word = quoted(error.word);
      return row
        ? t`Row ${row} holds ${word}, which is neither a card nor a gap (--).`
        : t`The board holds ${word}, which is neither a card nor a gap (--).`;
    }
    case 'row-count': {
      const count = number(error.count);
      return t`A board has 4 rows, and this has ${count}.`;
    }
    case 'row-needs-ace':
      return t`Row ${row} must start with its Ace under suits=aces.`;
    case 'above-top': {
      const [card, highest] = [cardInSigns(error.card), cardInSigns(error.highest)];
      return t`${card} does not belong on a board of this size, where the suit ends with ${highest}.`;
    }
    case 'place-count': {
      const [needs, has] = [number(error.needs), number(error.has)];
      const size = row
        ? t`Row ${row} needs ${needs} places and has ${has}.`
        : t`The board needs ${needs} places and has ${has}.`;
      const isWhole = error.doubled.length + error.missing.length === 0;
      return sentences(size, isWhole ? t`Each row’s gaps count too: write them as --.` : wrongCardsText(error));
    }
    case 'wrong-cards':
      return wrongCardsText(error);
  }
}
