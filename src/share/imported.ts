import * as v from 'valibot';
import type { Damage, Refusal, Settings, StoredGame } from '../game/index.ts';
import type { Puzzle, PuzzleLog } from '../puzzles/index.ts';
import type { Card, DealError, Position, Result, RuleWordError, Setup } from '../rules/index.ts';

// What reading gives, and every way in which it is refused.

/** Of every form. */
export const NEWEST_VERSION = 2;

export const MAX_TEXT_BYTES = 5_000_000;
export const MAX_BACKUP_BYTES = 250_000_000;
/** A character of a link holds up to five steps, so links get less room than logs for the same work. */
export const MAX_LINK_CHARACTERS = 500_000;
/** A transfer is read whole. The largest backup makes one of about 53 MB. */
export const MAX_TRANSFER_BYTES = 60_000_000;
export const MAX_JSON_DEPTH = 32;

export type Form = 'text' | 'link' | 'json';

/** Things that have been checked, and may still be in their file. They can be gone through any number of times. */
export type Source<Item> = (Iterable<Item> | AsyncIterable<Item>) & { readonly length: number };
export type GameSource = Source<StoredGame>;

/** Games to play on from, or against: first those of continue links, then the challenges. */
export interface Invitation {
  readonly kind: 'invitation';
  readonly games: StoredGame[];
  /** An address that opens them all. */
  readonly fragment: string;
  /** The play time of the first, if it is one to play on from. */
  readonly elapsed?: number;
}

/** Where a backup that was sent to another device stands among those of its sender. */
export const TransferSchema = v.object({
  device: v.pipe(v.string(), v.regex(/^[a-z\d]{1,40}$/)),
  /** It counts the sender's transfers from 1. A file that is kept up to date has 0. */
  serial: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
  /** Otherwise it has only what has changed since the one before. */
  isWhole: v.boolean(),
  /** Devices with the same progress have the same one. */
  state: v.number(),
});

export type Transfer = v.InferOutput<typeof TransferSchema>;

interface Backup {
  readonly kind: 'backup';
  /** How many of its logs are notes, which a player does not see as games. */
  readonly notes: number;
  readonly games: GameSource;
  readonly settings: Settings;
  readonly puzzles: Source<PuzzleLog>;
  /** It has one for each transfer that it was made of. */
  readonly transfers: readonly Transfer[];
}

export type Imported =
  | ({ readonly kind: 'deal' } & Setup)
  /** Each has a `board`, and a deal that follows from it. */
  | { readonly kind: 'boards'; readonly boards: readonly Setup[] }
  | { readonly kind: 'puzzle'; readonly puzzle: Puzzle }
  | { readonly kind: 'games'; readonly form: 'text' | 'link'; readonly games: StoredGame[] }
  | { readonly kind: 'games'; readonly form: 'json'; readonly games: GameSource }
  | Invitation
  | Backup;

/** How far a line had come when its next step was refused. */
export interface Played {
  readonly moves: number;
  readonly shuffles: number;
}

/** Rows count from 0. */
export type BoardError =
  | { readonly code: 'not-a-card'; readonly word: string; readonly row?: number }
  | { readonly code: 'row-count'; readonly count: number }
  | { readonly code: 'row-needs-ace'; readonly row: number }
  | { readonly code: 'above-top'; readonly card: Card; readonly highest: Card }
  /** Without a row, the places are those of the whole board. */
  | (WrongCards & { readonly code: 'place-count'; readonly row?: number; readonly has: number; readonly needs: number })
  /** The size is right, so what was read can be shown and mended. */
  | (WrongCards & { readonly code: 'wrong-cards'; readonly read: Position });

export interface WrongCards {
  readonly doubled: readonly Card[];
  readonly missing: readonly Card[];
}

type Cause =
  | { readonly code: 'bad-board'; readonly cause: BoardError }
  /** A rule word from a later release. A link has only its number. */
  | { readonly code: 'newer-rule'; readonly word?: string }
  | { readonly code: 'empty' | 'binary' | 'unrecognised' | 'several-deals' }
  /** Without a form, the limit passed is the one for any file: `MAX_BACKUP_BYTES`. */
  | { readonly code: 'too-large'; readonly form?: 'text' | 'link' | 'transfer' }
  | { readonly code: 'cut-short'; readonly form: Form }
  | { readonly code: 'newer-version'; readonly form: Form; readonly version: string }
  | { readonly code: 'too-many-events' }
  | { readonly code: 'bad-puzzle'; readonly puzzle: number }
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

/** `game` or `board` is set when the input holds several. They and events count from 1. */
export type ReadError = Cause & { readonly game?: number; readonly board?: number };

export type Read<Value> = Result<Value, ReadError>;

/** Is told how much of the work is done, 0 to 1. The work waits for it, so it can pause. */
export type OnProgress = (share: number) => void | Promise<void>;

/** How the id of a challenge starts. */
export const CHALLENGE = 'challenge-';
