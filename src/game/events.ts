import * as v from 'valibot';
import {
  DealNumberSchema,
  fail,
  isRuleWord,
  ok,
  parseBoard,
  parseMove,
  type Result,
  RulesSchema,
  type Setup,
  sameSetup,
} from '../rules/index.ts';

// Stored and exported as they stand here. Nothing may be changed, and what an older release cannot ignore needs a new format version.

export const MAX_EVENTS = 100_000;

export interface Stamp {
  /** Milliseconds since 1970, or 0 when unknown. For display only: the order of events is their order in the log. */
  readonly at: number;
  /** Milliseconds of play so far. */
  readonly clock: number;
}

export const NO_TIME: Stamp = { at: 0, clock: 0 };

/** Only `own` games count in statistics. `shared` ones were imported, and `practice` ones began inside another game or from a board. */
export const ORIGINS = ['own', 'shared', 'practice'] as const;
export type Origin = (typeof ORIGINS)[number];

export const HELP_KINDS = ['hint', 'autoplay', 'solution'] as const;
export type HelpKind = (typeof HELP_KINDS)[number];

export interface Dealt extends Setup, Stamp {
  readonly type: 'dealt';
  readonly origin: Origin;
  /** The name that came with a challenge. A release that does not know the field loses only that. */
  readonly sender?: string;
  /** In the note of a deletion, what tells the log that was deleted. */
  readonly digest?: string;
}

export type PlayFact =
  | { readonly type: 'moved'; readonly move: string }
  | { readonly type: 'shuffled' | 'undone' | 'redone' | 'restarted' | 'resigned' }
  | { readonly type: 'helped'; readonly kind: HelpKind };

/** The event that first wins a daily deal has the player's `day`, as `YYYYMMDD`, so that no journey can change it. */
export type PlayEvent = PlayFact & Stamp & { readonly day?: number };
export type GameEvent = Dealt | PlayEvent;

/** A game as it is stored and exported. */
export interface StoredGame {
  readonly id: string;
  readonly events: readonly GameEvent[];
}

export const dealtOf = ({ events }: StoredGame): Dealt => events[0] as Dealt;

const LATEST_DATE = 8.64e15;
export const TimeSchema = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(LATEST_DATE));
const STAMP = { at: TimeSchema, clock: TimeSchema };

const DealtSchema = v.object({
  type: v.literal('dealt'),
  deal: DealNumberSchema,
  rules: RulesSchema,
  board: v.optional(v.array(v.string())),
  origin: v.picklist(ORIGINS),
  sender: v.optional(v.string()),
  digest: v.optional(v.string()),
  ...STAMP,
});

const MoveNameSchema = v.custom<string>((name) => typeof name === 'string' && parseMove(name) !== undefined);

const day = v.optional(DealNumberSchema);
const PlayEventSchema = v.variant('type', [
  v.object({ type: v.literal('moved'), move: MoveNameSchema, ...STAMP, day }),
  v.object({ type: v.picklist(['shuffled', 'undone', 'redone', 'restarted', 'resigned']), ...STAMP, day }),
  v.object({ type: v.literal('helped'), kind: v.picklist(HELP_KINDS), ...STAMP }),
]);

/** The field that makes an event unreadable, with its value if that can be shown. */
export interface Damage {
  readonly field: string;
  readonly value?: string | number;
}

function parseWith<Event>(schema: v.GenericSchema<unknown, Event>, data: unknown): Result<Event, Damage> {
  const parsed = v.safeParse(schema, data);
  if (parsed.success) return ok(parsed.output);
  const { key = 'type', value } = parsed.issues[0].path?.[0] ?? {};
  return fail({
    field: String(key),
    value: typeof value === 'string' || typeof value === 'number' ? value : undefined,
  });
}

// These two check the shape of unchecked data, and copy the known fields only. Whether it is legal is for `decide`.

export function parseDealt(data: unknown): Result<Dealt, Damage> {
  const dealt = parseWith(DealtSchema, data);
  const isBadBoard = dealt.ok && dealt.value.board && !parseBoard(dealt.value.board, dealt.value.rules);
  return isBadBoard ? fail({ field: 'board' }) : dealt;
}

export const parsePlayEvent = (data: unknown): Result<PlayEvent, Damage> => parseWith(PlayEventSchema, data);

/** Later releases may add rule words to version 2. There a word that is not known must never be skipped. */
export const unknownRuleIn = (dealt: unknown): string | undefined =>
  Object.keys((dealt as Dealt | undefined)?.rules ?? {}).find((word) => !isRuleWord(word));

export function sameEvent(a: GameEvent, b: GameEvent): boolean {
  if (a.at !== b.at || a.clock !== b.clock) return false;
  switch (a.type) {
    case 'dealt':
      return b.type === 'dealt' && a.origin === b.origin && sameSetup(a, b);
    case 'moved':
      return b.type === 'moved' && a.move === b.move;
    case 'helped':
      return b.type === 'helped' && a.kind === b.kind;
    default:
      return a.type === b.type;
  }
}

/** The first place, at or after `from`, where two logs differ or one of them ends. */
export function commonLength(a: readonly GameEvent[], b: readonly GameEvent[], from = 0): number {
  let length = from;
  while (length < a.length && length < b.length && sameEvent(a[length], b[length])) length++;
  return length;
}
