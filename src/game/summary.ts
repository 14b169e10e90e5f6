import * as v from 'valibot';
import { type Card, GAP, PRESET_NAMES } from '../rules/index.ts';
import { ORIGINS } from './events.ts';
import { HELP_LEVELS } from './result.ts';

// All that lists and statistics need of a game, so that they never read events.

/** Raise this when a field or its meaning changes. Stored summaries of a lower version are rebuilt from their events. */
export const SUMMARY_VERSION = 4;

/** The character of a gap in a summary's board. The cards follow it. */
export const GAP_CODE = 48;
/** How the `layout` of a game from a board starts. */
export const FROM_BOARD = 'board';

const OUTCOMES = ['won', 'lost', 'unfinished', 'untouched'] as const;
export type Outcome = (typeof OUTCOMES)[number];

const whole = v.pipe(v.number(), v.safeInteger());

const ResultSchema = v.object({
  node: whole,
  attempt: whole,
  at: whole,
  isOver: v.boolean(),
  isStraight: v.boolean(),
  isWon: v.boolean(),
  home: whole,
  moves: whole,
  shuffles: whole,
  clock: whole,
  help: v.picklist(HELP_LEVELS),
  day: v.optional(whole),
});

const SummarySchema = v.object({
  v: v.literal(SUMMARY_VERSION),
  id: v.string(),
  deal: whole,
  rules: v.picklist([...PRESET_NAMES, 'custom']),
  /** What makes the opening differ from the deal's usual one: its `top` and `opening`, or a board. */
  layout: v.optional(v.string()),
  /** The same for games of one deal with all the same rule words. */
  setup: whole,
  isDaily: v.boolean(),
  origin: v.picklist(ORIGINS),
  /** The player played it from its first position. */
  isAttempt: v.boolean(),
  sender: v.optional(v.string()),
  outcome: v.picklist(OUTCOMES),
  /** The time that History files it under: when it was last played, or when a friend's game was kept. */
  playedAt: whole,
  dealtAt: whole,
  /** See `improvements`. */
  results: v.pipe(v.array(ResultSchema), v.nonEmpty()),
  /** When each level of help first came. */
  helpedAt: v.object({ hinted: v.optional(whole), assisted: v.optional(whole) }),
  isInPlay: v.boolean(),
  canPlayOn: v.boolean(),
  /** This and the board are those of its best result. */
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
