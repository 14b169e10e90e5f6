import { isDealNumber, isRules, type Rules } from '../rules/index.ts';

// Stored and exported as they stand here. A type or field may be added under a new format version, never changed.

export const MAX_EVENTS = 100_000;

export interface Stamp {
  /** Milliseconds since 1970, or 0 when unknown. For display only: the order of events is their order in the log. */
  readonly at: number;
  /** Milliseconds of play so far. */
  readonly clock: number;
}

export const NO_TIME: Stamp = { at: 0, clock: 0 };

/** Only `own` games count in statistics. `shared` ones were imported, and `practice` ones began inside another game. */
export const ORIGINS = ['own', 'shared', 'practice'] as const;
export type Origin = (typeof ORIGINS)[number];

export const HELP_KINDS = ['hint', 'autoplay', 'solution'] as const;
export type HelpKind = (typeof HELP_KINDS)[number];

/** A hint leaves the playing to the player. The other kinds of help do not. */
export const isAssistance = (kind: HelpKind): boolean => kind !== 'hint';

export interface Dealt extends Stamp {
  readonly type: 'dealt';
  readonly deal: number;
  readonly rules: Rules;
  readonly origin: Origin;
}

export type PlayFact =
  | { readonly type: 'moved'; readonly move: string }
  | { readonly type: 'shuffled' | 'undone' | 'redone' | 'restarted' }
  | { readonly type: 'helped'; readonly kind: HelpKind };

export type PlayEvent = PlayFact & Stamp;
export type GameEvent = Dealt | PlayEvent;

const LATEST_DATE = 8.64e15;
const isTime = (value: unknown): value is number =>
  typeof value === 'number' && Number.isInteger(value) && value >= 0 && value <= LATEST_DATE;

/** Checks the shape of unchecked data, and copies the known fields only. Whether it is legal is for `decide`. */
export function parseEvent(data: unknown): GameEvent | undefined {
  if (typeof data !== 'object' || data === null) return undefined;
  const fields = data as Record<string, unknown>;
  const { type, at, clock } = fields;
  if (!isTime(at) || !isTime(clock)) return undefined;
  switch (type) {
    case 'moved':
      return typeof fields.move === 'string' ? { type, move: fields.move, at, clock } : undefined;
    case 'shuffled':
    case 'undone':
    case 'redone':
    case 'restarted':
      return { type, at, clock };
    case 'helped': {
      const kind = HELP_KINDS.find((known) => known === fields.kind);
      return kind && { type, kind, at, clock };
    }
    case 'dealt': {
      const origin = ORIGINS.find((known) => known === fields.origin);
      if (!origin || !isDealNumber(fields.deal) || !isRules(fields.rules)) return undefined;
      const { shuffles, twos, gaps, suits, early } = fields.rules;
      return { type, deal: fields.deal, rules: { shuffles, twos, gaps, suits, early }, origin, at, clock };
    }
    default:
      return undefined;
  }
}

/** Equal for the same event, whatever the order of its fields. */
export const eventKey = (event: unknown): string => JSON.stringify(parseEvent(event) ?? null);

/** How many events two logs have in common from the start. */
export function commonLength(a: readonly GameEvent[], b: readonly GameEvent[]): number {
  let length = 0;
  while (length < a.length && length < b.length && eventKey(a[length]) === eventKey(b[length])) length++;
  return length;
}
