import { type Library, type Listing, type Summary, summarize } from '../../game/index.ts';
import type { Services } from '../services.ts';

// Reading years of summaries takes a moment. Screens show this at once, and then read the library again.

let lastRead: Listing | undefined;
const savedSince = new Map<string, Summary>();

export async function readListing(library: Library): Promise<Listing> {
  const known = [...savedSince.values()];
  lastRead = await library.list();
  for (const summary of known) if (savedSince.get(summary.id) === summary) savedSince.delete(summary.id);
  return lastRead;
}

/** The listing last read, with what this tab has played since. */
export function lastListing(): Listing | undefined {
  if (!lastRead || savedSince.size === 0) return lastRead;
  const latest = [...savedSince.values()].sort((a, b) => b.playedAt - a.playedAt);
  return { ...lastRead, games: latest.concat(lastRead.games.filter(({ id }) => !savedSince.has(id))) };
}

export async function keepListing({ library, table }: Services): Promise<void> {
  library.subscribe(({ id, ownSave }) => {
    if (ownSave && id === table.current().id) savedSince.set(id, summarize(table.current()));
  });
  await readListing(library);
}
