import * as v from 'valibot';
import { type Card, GAP, PRESET_NAMES } from '../rules/index.ts';
import { ORIGINS } from './events.ts';

// All that lists and statistics need of a game, so that they never read events.

/** Raise this when a field or its meaning changes. Stored summaries of a lower version are rebuilt from their events. */
export const SUMMARY_VERSION = 3;

/** The character of a gap in a summary's board. The cards follow it. */
export const GAP_CODE = 48;
/** How the `layout` of a game from a board starts. */
export const FROM_BOARD = 'board';

const OUTCOMES = ['won', 'lost', 'unfinished', 'untouched'] as const;
export type Outcome = (typeof OUTCOMES)[number];

const whole = v.pipe(v.number(), v.safeInteger());

const SummarySchema = v.object({
  /** Version 3 only added to 2, so years of games need no rebuilding. */
  v: v.picklist([2, SUMMARY_VERSION]),
  id: v.string(),
  deal: whole,
  rules: v.picklist([...PRESET_NAMES, 'custom']),
  /** What makes the opening differ from the deal's usual one: its `top` and `opening`, or a board. */
  layout: v.optional(v.string()),
  origin: v.picklist(ORIGINS),
  sender: v.optional(v.string()),
  outcome: v.picklist(OUTCOMES),
  /** The time that History files it under: when it was last played, or when a friend's game was kept. */
  playedAt: whole,
  /** The time of the first win, or else of the last move or shuffle. */
  endedAt: whole,
  /** This and the next five are those of the first win, or else of the game as it stands. */
  moves: whole,
  shuffles: whole,
  clock: whole,
  cleanWin: v.boolean(),
  hinted: v.boolean(),
  assisted: v.boolean(),
  /** When the coach first played or showed a solution, even if that was after the win. */
  assistedAt: v.nullable(whole),
  /** It was restarted from a loss. */
  wasLost: v.boolean(),
  canPlayOn: v.boolean(),
  fingerprint: whole,
  /** A character for each cell: see `summaryCells`. */
  board: v.pipe(v.string(), v.length(52)),
});

export type Summary = Readonly<v.InferOutput<typeof SummarySchema>>;

/** Whether stored data is a sound summary of this version. */
export const isSummary = (data: unknown): data is Summary => v.is(SummarySchema, data);

export const summaryCells = ({ board }: Summary): Card[] => Array.from(board, (c) => c.charCodeAt(0) - GAP_CODE + GAP);

export const isFromBoard = ({ layout }: Summary): boolean => layout?.startsWith(FROM_BOARD) ?? false;

export const isFullSize = (summary: Summary): boolean => summaryCells(summary).every((card) => card >= GAP);
