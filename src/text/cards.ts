import { select, t } from '@lingui/core/macro';
import type { Language } from '../game/index.ts';
import { type Card, parseCard, rankName, suitOf } from '../rules/index.ts';
import { isolated } from './locale.ts';

export const SUIT_SIGNS = '♣♦♥♠';

/** A card as `cardInSigns` writes it, anywhere in a text. */
export const CARD_IN_SIGNS = /((?:10|[2-9AJQK])[♣♦♥♠])/g;

const SUIT_LETTERS = 'CDHS';

/** The letters of the jack, queen and king in a log, and in every text until it is drawn. */
export const LOG_INDICES = 'JQK';

/** Packs in the other languages mostly show J Q K. */
const INDICES: Partial<Record<Language, string>> = { de: 'BDK', fr: 'VDR', nl: 'BVH', ru: 'ВДК' };

export const indicesIn = (language: Language): string => INDICES[language] ?? LOG_INDICES;

/** A rank of a log, as a pack with these indices shows it. */
export const shownRank = (rank: string, indices: string): string => indices[LOG_INDICES.indexOf(rank)] ?? rank;

/** `Q♥`. On screen it is drawn with the pack's own letter, and a screen reader gets the card in words. */
export const cardInSigns = (card: Card): string => isolated(rankName(card) + SUIT_SIGNS[suitOf(card)]);

/** `8♠` as `8S`: the way a log has it, and in any terminal's font. */
export const inPlainNotation = (text: string): string =>
  text.replace(/[♣♦♥♠]/g, (sign) => SUIT_LETTERS[SUIT_SIGNS.indexOf(sign)]);

/** `queen of hearts` */
export function cardInWords(card: Card): string {
  const [rank, suit] = [rankName(card), SUIT_LETTERS[suitOf(card)]];
  return t`${select(rank, { A: 'ace', J: 'jack', Q: 'queen', K: 'king', other: `${rank}` })} of ${select(suit, { C: 'clubs', D: 'diamonds', H: 'hearts', other: 'spades' })}`;
}

/** Puts the cards of a message into words, for a screen reader. */
export const spoken = (text: string): string =>
  text.replace(CARD_IN_SIGNS, (signs) => cardInWords(parseCard(inPlainNotation(signs)) as Card));
