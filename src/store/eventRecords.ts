import * as v from 'valibot';
import { foldEvents, type GameEvent, parseDealt, parsePlayEvent, sameEvent, unknownRuleIn } from '../game/index.ts';
import type { Opened } from '../library/store.ts';

/** Each record has the version of its game, as every other form does. */
const RECORD_VERSIONS = [1, 2];

/** The events of one append: one in play, a whole game in a restore. Records are added and never rewritten. */
export interface EventRecord {
  readonly v: number;
  readonly game: string;
  /** The place of its first event in the game's log. */
  readonly seq: number;
  readonly events: readonly GameEvent[];
}

export const recordsOf = (id: string): IDBKeyRange => IDBKeyRange.bound([id], [id, []]);

/** Its events are checked when they are folded. */
const RecordSchema = v.object({ v: v.picklist(RECORD_VERSIONS), events: v.pipe(v.instance(Array), v.nonEmpty()) });

const isReadable = (record: EventRecord): boolean => v.is(RecordSchema, record);

export const isNewer = (record: EventRecord) =>
  record.v > Math.max(...RECORD_VERSIONS) || (record.v > 1 && unknownRuleIn(record.events?.[0]) !== undefined);

/** The events of records that start at place `from`, up to the first record that is damaged or missing. Unchecked. */
export function eventsIn(records: readonly EventRecord[], from = 0): { events: GameEvent[]; areAll: boolean } {
  const events: GameEvent[] = [];
  const areAll = records.every((record) => {
    if (!isReadable(record) || record.seq !== from + events.length) return false;
    for (const event of record.events) events.push(event);
    return true;
  });
  return { events, areAll };
}

/** Folds as much of a game's records as is sound. */
export function openRecords(id: string, records: readonly EventRecord[]): Opened {
  if (records.length === 0) return { status: 'missing' };
  if (records.some(isNewer)) return { status: 'newer' };
  const { events, areAll } = eventsIn(records);
  const { game, fault } = foldEvents(id, events);
  if (!game) return { status: 'unreadable' };
  return { status: areAll && !fault ? 'whole' : 'damaged', game };
}

/** How many of `events` are stored, judged by the last record. `null` if the stored log ends in another event. */
export function storedCount(last: EventRecord | undefined, events: readonly GameEvent[]): number | null {
  if (!last) return 0;
  if (!isReadable(last)) return null;
  const count = last.seq + last.events.length;
  const ours = events[count - 1];
  const theirs = (count === 1 ? parseDealt : parsePlayEvent)(last.events.at(-1));
  return ours && theirs.ok && sameEvent(ours, theirs.value) ? count : null;
}
