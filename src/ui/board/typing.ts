import { type Card, parseCard, rankOf, TWO } from '../../rules/index.ts';
import { LOG_INDICES } from '../../text/cards.ts';

// What each key means, given those before it. A key has one meaning, so that it can never be taken twice.

/** What has been typed so far. */
export interface Typed {
  /** The first key of a card. A digit may turn out to be a row instead. */
  readonly first?: string;
  readonly isFinding?: boolean;
  /** The card that was just named. A row may follow a 2, as in a log. */
  readonly card?: Card;
  readonly hasSlash?: boolean;
  readonly hasRow?: boolean;
}

/** Rows count from 0. */
export type Meaning =
  | { readonly type: 'rank'; readonly rank: string; readonly row?: number }
  | { readonly type: 'play' | 'find'; readonly card: Card }
  | { readonly type: 'row'; readonly card: Card; readonly row: number }
  /** `other` is a key that typing has no use for: a command, or a press of whatever has the focus. */
  | { readonly type: 'ask' | 'cancel' | 'nothing' | 'other' };

/** It starts a card that has no rank, so that the suit after it plays nothing. */
const UNCLEAR = '…';

const rankTyped = (key = '') => (/^[10T]$/.test(key) ? '10' : /^[2-9AJQK]$/.test(key) ? key : undefined);
const rowTyped = (key = '') => (/^\d$/.test(key) ? Number(key) - 1 : undefined);

/**
 * What a key stands for at the start of a card: J, Q or K for one of the pack's indices, and else itself.
 * An index is known by its letter and never by its place, as the key of Д and that of D are not the same.
 */
export function rankKey(key: string, letter: string, indices: string): string {
  // A Latin B looks just like the Cyrillic В.
  const court = LOG_INDICES[(indices + indices.replace('В', 'B')).indexOf(letter.toUpperCase()) % 3];
  // One key has both D and В, so in the other alphabet than the pack's it could mean the queen or the jack.
  return court ?? (key === 'D' && /[DД]/.test(indices) ? UNCLEAR : key);
}

/**
 * `key` is as `latinKey` gives it, and `asRank` as `rankKey` does. A suit comes before an index, and an index before a
 * command. `choosing` is the 2 whose gaps are on offer, if there is one.
 */
export function readKey(typed: Typed, key: string, asRank: string, choosing?: Card): [Meaning, Typed] {
  const { first, isFinding, card, hasSlash, hasRow } = typed;
  const two = isFinding ? undefined : (choosing ?? (card !== undefined && rankOf(card) === TWO ? card : undefined));
  const isOpen = first !== undefined || hasSlash;
  const isAfterCard = card !== undefined || hasRow;

  const row = rowTyped(key === 'Enter' ? first : hasSlash ? key : undefined);
  if (row !== undefined && two !== undefined) return [{ type: 'row', card: two, row }, { hasRow: true }];
  if (key === 'Enter') {
    if (isOpen) return [{ type: 'cancel' }, {}];
    // Enter ends what was typed. Only a 2 that still waits for its row takes the gap in focus.
    return choosing === undefined
      ? [{ type: isAfterCard ? 'nothing' : 'other' }, {}]
      : [{ type: hasRow ? 'nothing' : 'other' }, typed];
  }
  if (key === ' ') return [{ type: isOpen || isAfterCard ? 'nothing' : 'other' }, typed];
  if (key === '/') return [{ type: 'nothing' }, { card, hasSlash: true }];
  if (row !== undefined) return [{ type: 'nothing' }, { hasRow: true }];

  const named = parseCard(`${rankTyped(first)}${key}`);
  if (named !== undefined)
    return [{ type: isFinding ? 'find' : 'play', card: named }, isFinding ? {} : { card: named }];
  if (asRank === UNCLEAR) return [{ type: 'nothing' }, { first: asRank, isFinding }];
  const rank = rankTyped(asRank);
  if (rank)
    return [
      { type: 'rank', rank, row: isFinding ? undefined : rowTyped(key) },
      { first: asRank, isFinding, card },
    ];
  if (key === 'F' || (isFinding && 'CDHS'.includes(key))) return [{ type: 'ask' }, { isFinding: true }];
  // A slip of the finger leaves the card open, so that its suit cannot go on to mean Hint or Shuffle.
  return isOpen && !'NPRWMU'.includes(key) ? [{ type: 'nothing' }, typed] : [{ type: 'other' }, {}];
}
