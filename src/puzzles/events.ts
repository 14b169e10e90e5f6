import * as v from 'valibot';
import { TimeSchema } from '../game/index.ts';
import { PUZZLE_LEVELS } from '../rules/index.ts';
import { PuzzleSchema } from './puzzle.ts';

// Stored and exported as they stand here. An optional field may be added, and a type only under a new version.
//
// Each event says in full where it belongs, so two logs of one attempt are merged by putting their events together. That
// makes merging independent of order, whether they come from two tabs or from two devices.

export const PUZZLE_LOG_VERSION = 1;

const at = TimeSchema;
/** The number of steps that are on the board before a step, or after an undo. */
const depth = v.pipe(v.number(), v.integer(), v.minValue(0));

const PosedSchema = v.object({
  type: v.literal('posed'),
  source: v.picklist(['rated', 'level', 'mistake', 'lesson', 'link']),
  puzzle: PuzzleSchema,
  /** These two are there for a puzzle that the generator made. */
  level: v.optional(v.picklist(PUZZLE_LEVELS)),
  randomChance: v.optional(v.pipe(v.number(), v.gtValue(0), v.ltValue(1))),
  at,
});

/**
 * A review found a costly move in the game that was dealt `at` this time. Each try at it has a log of its own. In this
 * log, `skipped` drops the mistake and `undone` brings it back.
 */
const FoundSchema = v.object({
  type: v.literal('found'),
  puzzle: PuzzleSchema,
  cost: v.optional(v.pipe(v.number(), v.finite(), v.minValue(0))),
  at,
});

const EventSchema = v.variant('type', [
  PosedSchema,
  FoundSchema,
  v.object({ type: v.literal('played'), step: v.pipe(v.string(), v.maxLength(10)), depth, at }),
  v.object({ type: v.literal('undone'), depth, at }),
  v.object({
    type: v.picklist(['missed', 'hinted', 'skipped', 'solved']),
    /** Its place among all tries, where `at` would put it before one that its device already knew of. */
    turn: v.optional(at),
    at,
  }),
]);

const LogSchema = v.object({
  v: v.literal(PUZZLE_LOG_VERSION),
  id: v.pipe(v.string(), v.regex(/^[\w-]{1,200}$/)),
  events: v.pipe(
    v.array(EventSchema),
    v.check(([first]) => first?.type === 'posed' || first?.type === 'found'),
  ),
});

export type Posed = v.InferOutput<typeof PosedSchema>;
type PuzzleEvent = v.InferOutput<typeof EventSchema>;
export type PuzzleLog = Readonly<v.InferOutput<typeof LogSchema>>;

/** What happens during an attempt. */
export type PuzzleFact =
  | { readonly type: 'played'; readonly step: string; readonly depth: number }
  | { readonly type: 'undone'; readonly depth: number }
  | { readonly type: 'missed' | 'hinted' | 'skipped' | 'solved'; readonly turn?: number };

/** A puzzle that was only posed, or a mistake that was only found, is no progress. */
export const wasTried = ({ events }: PuzzleLog): boolean => events.length > 1;

/** Checks unchecked data, and copies the known fields only. */
export function parsePuzzleLog(data: unknown): PuzzleLog | undefined {
  const parsed = v.safeParse(LogSchema, data);
  return parsed.success ? parsed.output : undefined;
}

/** As much of a stored log as is sound. */
export function salvagePuzzleLog(data: unknown): PuzzleLog | undefined {
  const { events } = (data ?? {}) as { events?: unknown };
  const sound = () => (Array.isArray(events) ? events.filter((event) => v.is(EventSchema, event)) : []);
  return parsePuzzleLog(data) ?? parsePuzzleLog({ ...(data as object), events: sound() });
}

/** The version of a log that a later release wrote. */
export function newerVersionIn(data: unknown): number | undefined {
  const version = (data as { v?: unknown } | null | undefined)?.v;
  return typeof version === 'number' && version > PUZZLE_LOG_VERSION ? version : undefined;
}

/** Within a log time always moves on, whatever the device's clock does, and so gives the order of events. */
export function withFact(log: PuzzleLog, fact: PuzzleFact, now: number): PuzzleLog {
  const at = Math.max(now, log.events[log.events.length - 1].at + 1);
  return { ...log, events: [...log.events, { ...fact, at }] };
}

const keyOf = (event: PuzzleEvent) =>
  [event.at, event.type, 'step' in event && event.step, 'depth' in event && event.depth].join(' ');

/** An earlier release leaves these fields out of a log that passes through it, so the copy that has them is kept. */
const detailOf = (event: PuzzleEvent) => ('turn' in event ? event.turn : 'cost' in event ? event.cost : -1) ?? -1;

/** Every event of both logs, once. It is the first log itself if the second adds nothing. */
export function mergedLog(known: PuzzleLog | undefined, other: PuzzleLog): PuzzleLog {
  if (!known) return other;
  const events = new Map(known.events.map((event) => [keyOf(event), event]));
  const added = other.events.filter((event) => {
    const same = events.get(keyOf(event));
    return !same || detailOf(event) > detailOf(same);
  });
  if (added.length === 0) return known;
  for (const event of added) events.set(keyOf(event), event);
  const inOrder = (a: PuzzleEvent, b: PuzzleEvent) =>
    Number('puzzle' in b) - Number('puzzle' in a) || a.at - b.at || (keyOf(a) < keyOf(b) ? -1 : 1);
  return { ...known, events: [...events.values()].sort(inOrder) };
}
