import { type Card, GAP, parseCard } from '../rules/index.ts';
import type { Pair } from './dealLink.ts';

// The words of logs and boards, as people type them.

const SUIT_SIGNS = '♣♦♥♠♧♢♡♤';

/** `t♥` as `10H`. */
export const inNotation = (word: string): string =>
  word
    .toUpperCase()
    .replace(/^T/, '10')
    .replace(/[♠-♧]/, (sign) => 'CDHS'[SUIT_SIGNS.indexOf(sign) % 4]);

/** What a word says is in a place of a board: a card, or `GAP`. An empty word is an empty cell of a spreadsheet. */
export const parsePlace = (word: string): Card | undefined =>
  /^[-_]{0,3}$/.test(word) ? GAP : parseCard(inNotation(word.replace(/^X/i, '10')));

export function pairOf(word: string): Pair {
  const sign = word.indexOf('=');
  return [word.slice(0, sign), word.slice(sign + 1)];
}
