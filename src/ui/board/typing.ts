import { type Card, parseCard, rankOf, TWO } from '../../rules/index.ts';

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

const rankTyped = (key = '') => (/^[10T]$/.test(key) ? '10' : /^[2-9AJQK]$/.test(key) ? key : undefined);
const rowTyped = (key = '') => (/^\d$/.test(key) ? Number(key) - 1 : undefined);

/** `key` is as `latinKey` gives it. `choosing` is the 2 whose gaps are on offer, if there is one. */
export function readKey(typed: Typed, key: string, choosing?: Card): [Meaning, Typed] {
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
  const rank = rankTyped(key);
  if (rank)
    return [
      { type: 'rank', rank, row: isFinding ? undefined : rowTyped(key) },
      { first: key, isFinding, card },
    ];
  if (key === 'F' || (isFinding && 'CDHS'.includes(key))) return [{ type: 'ask' }, { isFinding: true }];
  // A slip of the finger leaves the card open, so that its suit cannot go on to mean Hint or Shuffle.
  return isOpen && !'NPRMU'.includes(key) ? [{ type: 'nothing' }, typed] : [{ type: 'other' }, {}];
}
