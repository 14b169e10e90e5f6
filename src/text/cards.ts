import { ALL_CARDS, type Card, rankName, rankOf, type Suit, suitOf } from '../rules/index.ts';

const SUIT_NAMES = ['clubs', 'diamonds', 'hearts', 'spades'];
const COURT_NAMES: Record<number, string> = { 1: 'ace', 11: 'jack', 12: 'queen', 13: 'king' };

export const SUIT_SIGNS = '♣♦♥♠';

export const suitName = (suit: Suit): string => SUIT_NAMES[suit];

/** `queen of hearts` */
export const cardInWords = (card: Card): string =>
  `${COURT_NAMES[rankOf(card)] ?? rankOf(card)} of ${suitName(suitOf(card))}`;

/** `Q♥`. On screen the sign is drawn as a picture, and a screen reader gets the card in words. */
export const cardInSigns = (card: Card): string => rankName(card) + SUIT_SIGNS[suitOf(card)];

const IN_WORDS = new Map(ALL_CARDS.map((card) => [cardInSigns(card), cardInWords(card)]));

/** Puts the cards of a message into words, for a screen reader. */
export const spoken = (text: string): string =>
  text.replace(/(?:10|[2-9AJQK])[♣♦♥♠]/g, (signs) => IN_WORDS.get(signs) ?? signs);
