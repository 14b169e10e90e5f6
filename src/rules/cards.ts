/** 0 to 51: Ace to King of clubs, then diamonds, hearts and spades. The next card in a suit is `card + 1`. */
export type Card = number;
/** 0 to 3: clubs, diamonds, hearts, spades. */
export type Suit = number;

export const SUITS: readonly Suit[] = [0, 1, 2, 3];
export const ACE = 1;
export const TWO = 2;
export const KING = 13;

export const cardOf = (suit: Suit, rank: number): Card => suit * 13 + rank - 1;
export const suitOf = (card: Card): Suit => Math.floor(card / 13);
export const rankOf = (card: Card): number => (card % 13) + 1;

export const ALL_CARDS: readonly Card[] = Array.from({ length: 52 }, (_, card) => card);

const RANK_NAMES = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'];

export const rankName = (card: Card): string => RANK_NAMES[card % 13];
export const cardName = (card: Card): string => rankName(card) + 'CDHS'[suitOf(card)];

const CARDS_BY_NAME = new Map(ALL_CARDS.map((card) => [cardName(card), card]));

/** Reads exactly what `cardName` writes. */
export const parseCard = (name: string): Card | undefined => CARDS_BY_NAME.get(name);
