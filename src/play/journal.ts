import * as v from 'valibot';
import type { SavingActor } from '../../machines/saving.ts';
import { foldEvents, type Game } from '../game/index.ts';
import { versionOf } from '../rules/index.ts';
import { randomId } from './dealing.ts';
import type { Device } from './device.ts';

// Play that the database has not taken is kept in web storage too, for the next start to save. When Safari drops the
// database only a reload brings it back, and that must cost no move.

const Events = v.optional(v.array(v.unknown()));

/** The unsaved games of each page that had any. One of version 2 has a `log`, which an older app cannot misread. */
const JournalSchema = v.fallback(
  v.record(v.string(), v.array(v.object({ id: v.string(), events: Events, log: Events }))),
  {},
);

export interface Journal {
  /** What earlier pages left unsaved, in the order it was played. */
  readonly recovered: readonly Game[];
  /** Starts to keep the queue's games, which must include the recovered ones by now. */
  follow(saving: SavingActor): void;
  /** Whether all that could not be saved would outlive the page. */
  isUpToDate(): boolean;
}

export function openJournal({ journal, isVisible }: Device): Journal {
  const read = () => v.parse(JournalSchema, journal.read());
  const found = read();
  const page = randomId();
  let isUpToDate = true;
  let hasEntry = false;

  function write(games: readonly Game[], adopted: readonly string[] = []) {
    const entries = Object.entries(read()).filter(([key]) => key !== page && !adopted.includes(key));
    hasEntry = games.length > 0;
    if (hasEntry)
      entries.push([
        page,
        games.map((game) => ({ id: game.id, [versionOf(game) > 1 ? 'log' : 'events']: game.events })),
      ]);
    isUpToDate = journal.write(Object.fromEntries(entries)) || !hasEntry;
  }

  return {
    recovered: Object.values(found).flatMap((games) =>
      games.flatMap(({ id, events, log }) => foldEvents(id, events ?? log ?? []).game ?? []),
    ),
    isUpToDate: () => isUpToDate,

    follow(saving) {
      // A save that goes well takes milliseconds, so it needs an entry only if the page may be about to end.
      function update() {
        const { queue, problem } = saving.getSnapshot().context;
        if (hasEntry || problem || (queue.length > 0 && !isVisible.get())) write(queue);
      }
      if (Object.keys(found).length > 0) write(saving.getSnapshot().context.queue, Object.keys(found));
      saving.subscribe(update);
      isVisible.subscribe(update);
    },
  };
}
