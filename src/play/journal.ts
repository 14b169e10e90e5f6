import * as v from 'valibot';
import type { SavingActor } from '../../machines/saving.ts';
import type { Observable } from '../library/observable.ts';
import { randomId } from './dealing.ts';
import type { Slot } from './device.ts';

// The logs that a database has not taken are kept in web storage too, for the next start to save. When Safari drops a
// database only a reload brings it back, and that must cost no move.

/** As much of a game or a puzzle's log as is kept. */
interface Entry {
  readonly v?: number;
  readonly id: string;
  readonly events: readonly unknown[];
}

const Entries = v.array(v.unknown());

/** The entries of each page that had any. Those of puzzles were once a single list. */
const PagesSchema = v.fallback(
  v.union([
    v.pipe(
      Entries,
      v.transform((earlier): Record<string, unknown[]> => ({ earlier })),
    ),
    v.record(v.string(), Entries),
  ]),
  {},
);

/** `parse` gives as much of an unchecked entry as is sound. */
export function openJournal<Log extends Entry>(slot: Slot, parse: (entry: unknown) => Log | undefined) {
  const readPages = () => v.parse(PagesSchema, slot.read());
  const logsIn = (pages: Record<string, unknown[]>) =>
    Object.values(pages).flatMap((entries) => entries.flatMap((entry) => parse(entry) ?? []));
  const found = readPages();
  const page = randomId();
  let isUpToDate = true;
  let hasEntry = false;

  function write(logs: readonly Log[], adopted: readonly string[] = []) {
    const pages = Object.entries(readPages()).filter(([key]) => key !== page && !adopted.includes(key));
    hasEntry = logs.length > 0;
    if (hasEntry) pages.push([page, logs.map(({ v, id, events }): Entry => ({ v, id, events }))]);
    isUpToDate = slot.write(Object.fromEntries(pages)) || !hasEntry;
  }

  return {
    /** What earlier pages had left unsaved at the start, in the order it was played. */
    recovered: logsIn(found),
    /** What any page has left unsaved by now. */
    read: () => logsIn(readPages()),
    /** Whether all that could not be saved would outlive the page. */
    isUpToDate: () => isUpToDate,

    /**
     * Starts to keep the queue's logs, which must include the recovered ones by now. A save that goes well takes
     * milliseconds, so with `isVisible` one gets an entry only if the page may be about to end.
     */
    follow(saving: SavingActor<Log>, isVisible?: Observable<boolean>) {
      function update() {
        const { queue, problem } = saving.getSnapshot().context;
        if (hasEntry || problem || (queue.length > 0 && !isVisible?.get())) write(queue);
      }
      if (Object.keys(found).length > 0) write(saving.getSnapshot().context.queue, Object.keys(found));
      saving.subscribe(update);
      isVisible?.subscribe(update);
    },
  };
}
