import type { Damage, Refusal, Settings, StoredGame } from '../game/index.ts';
import type { DealError, Result, Rules, RuleWordError } from '../rules/index.ts';

// What reading gives, and every way in which it is refused.

export const MAX_TEXT_BYTES = 5_000_000;
export const MAX_BACKUP_BYTES = 250_000_000;
/** A character of a link holds up to five steps, so links get less room than logs for the same work. */
export const MAX_LINK_CHARACTERS = 500_000;
export const MAX_JSON_DEPTH = 32;

export type Form = 'text' | 'link' | 'json';

/** Checked games, which may still be in their file. They can be gone through any number of times. */
export type GameSource = (Iterable<StoredGame> | AsyncIterable<StoredGame>) & { readonly length: number };

export type Imported<Games = StoredGame[]> =
  | { readonly kind: 'deal'; readonly deal: number; readonly rules: Rules }
  | { readonly kind: 'games'; readonly form: Form; readonly games: Games }
  | { readonly kind: 'backup'; readonly games: Games; readonly settings: Settings };

/** How far a line had come when its next step was refused. */
export interface Played {
  readonly moves: number;
  readonly shuffles: number;
}

type Cause =
  | { readonly code: 'empty' | 'binary' | 'unrecognised' | 'several-deals' }
  /** Without a form, the limit passed is the one for any file: `MAX_BACKUP_BYTES`. */
  | { readonly code: 'too-large'; readonly form?: 'text' | 'link' }
  | { readonly code: 'cut-short'; readonly form: Form }
  | { readonly code: 'newer-version'; readonly form: Form; readonly version: string }
  | { readonly code: 'too-many-events' }
  | { readonly code: 'no-header' | 'no-deal' | 'damaged-link' }
  | { readonly code: 'bad-setup'; readonly cause: DealError | RuleWordError }
  | { readonly code: 'not-a-step'; readonly word: string; readonly played: Played }
  | { readonly code: 'too-deep' | 'bad-json' | 'foreign-json' }
  | { readonly code: 'bad-field'; readonly field: 'version' | 'games' | 'id' | 'events' }
  | ({ readonly code: 'unreadable-event'; readonly event: number } & Damage)
  | {
      readonly code: 'illegal-step';
      /** A move in notation, or `shuffle`. */
      readonly step: string;
      readonly played: Played;
      readonly cause: Refusal;
      readonly event?: number;
    }
  | { readonly code: 'illegal-event'; readonly event: number; readonly cause: Refusal };

/** `game` is set when the input holds several games. Games and events count from 1. */
export type ReadError = Cause & { readonly game?: number };

export type Read<Value> = Result<Value, ReadError>;

/** Work that yields its progress, 0 to 1, so that the caller can pause it. */
export type Reading<Value> = Generator<number, Read<Value>>;
