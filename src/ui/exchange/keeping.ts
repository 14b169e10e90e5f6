import {
  currentNode,
  type Dealt,
  foldEvents,
  type Game,
  type Library,
  type StoredGame,
  type Summary,
} from '../../game/index.ts';
import type { Tally } from '../../text/exchange.ts';

const EVENTS_A_BATCH = 4000;
const SHARED_PREFIX = 'shared-';
/** Leaves room for the prefix and for the ending of a copy. */
const ID_LENGTH = 160;

/** For games that the reader has checked. */
export const fold = ({ id, events }: StoredGame): Game => foldEvents(id, events).game as Game;

/** Stores checked games a batch at a time, so that the page stays alive. */
export async function mergeAll(library: Library, games: readonly StoredGame[], onProgress?: (share: number) => void) {
  const tally = { added: 0, extended: 0, unchanged: 0 };
  for (let next = 0; next < games.length; ) {
    onProgress?.(next / games.length);
    const batch: Game[] = [];
    for (let events = 0; next < games.length && events < EVENTS_A_BATCH; next++) {
      events += games[next].events.length;
      batch.push(fold(games[next]));
    }
    for (const outcome of await library.merge(batch)) tally[outcome]++;
  }
  return tally;
}

const withDeal = (id: string, { events }: StoredGame, changes: Partial<Dealt>): StoredGame => ({
  id,
  events: [{ ...(events[0] as Dealt), ...changes }, ...events.slice(1)],
});

/** A link or a text log has no times and no identity but its line of play. */
const isBareLine = ({ id }: StoredGame) => id.startsWith('line-');

/** Keeps imported games as someone else's, unless the library shows one to be a game it already has. */
export async function keepShared(library: Library, games: readonly StoredGame[], now: number): Promise<Tally> {
  const known = (await library.list()).games;
  const byId = new Map<string, Summary>(known.map((summary) => [summary.id, summary]));
  const lines = new Set(known.map(({ fingerprint }) => fingerprint));
  const wanted = games.flatMap((game) => {
    if (isBareLine(game)) {
      const { fingerprint } = currentNode(fold(game));
      if (lines.has(fingerprint)) return [];
      lines.add(fingerprint);
      return withDeal(game.id, game, { origin: 'shared', at: now });
    }
    const id = game.id.startsWith(SHARED_PREFIX) ? game.id.slice(SHARED_PREFIX.length) : game.id;
    const mine = byId.get(id);
    return withDeal(mine ? id : SHARED_PREFIX + id.slice(0, ID_LENGTH), game, { origin: mine?.origin ?? 'shared' });
  });
  const tally = await mergeAll(library, wanted);
  return { ...tally, unchanged: tally.unchanged + games.length - wanted.length };
}
