import { type Game, isNote, type Summary, summarize } from '../game/index.ts';
import type { Setup } from '../rules/index.ts';
import { isListed, type ListedGame, latestFirst, listedGames } from './counting.ts';
import { type HelpTimes, helpByDeal, helpTimesAt } from './help.ts';
import type { Observable } from './observable.ts';
import type { Store, StoredListing, Written } from './store.ts';

// The one list of the player's games: what is stored, what this tab has yet to save, and what it has deleted.

export interface Listing {
  /** Last played first. */
  readonly games: readonly ListedGame[];
  helpAt(setup: Setup): HelpTimes;
  readonly notes: readonly Pick<Summary, 'id' | 'deal' | 'dealtAt'>[];
  /** Those that can still be put back. One that could not be opened has no summary. */
  readonly deleted: readonly { readonly id: string; readonly summary?: Summary }[];
  readonly unopenable: StoredListing['unopenable'];
}

/** Neither is there while the games are first being read. */
export interface ListingState {
  readonly listing?: Listing;
  readonly error?: unknown;
}

export interface LiveListing extends Observable<ListingState> {
  /** Reads storage again, and resolves to all that is stored then. */
  refresh(): Promise<readonly Summary[]>;
}

/** Reading years of summaries takes a moment, so a screen gets the last listing at once, also while storage is read again. */
export function createListing(store: Pick<Store, 'list' | 'count'>) {
  let stored: { summaries: Map<string, Summary>; unopenable: Listing['unopenable'] } | undefined;
  let error: unknown;
  /** Storage may have changed since it was last read, other than by this tab. */
  let isStale = true;
  let unsaved: readonly Game[] = [];
  /** `isGone` is set once storage has let go of the game. If it is there after that, it was brought back. */
  const deleted = new Map<string, { summary?: Summary; wasShown: boolean; isGone?: boolean }>();
  /** What was written while a read is under way, which that read may have missed. */
  let writtenSince: Written[] | undefined;
  let lastRead: Promise<unknown> = Promise.resolve();
  let nextRead: Promise<readonly Summary[]> | undefined;
  let state: ListingState | undefined;
  /** A move changes one deal of thousands, so only the deals that changed since this listing are listed again. */
  let last: Listing | undefined;
  const changedDeals = new Set<number | undefined>();
  const listeners = new Set<() => void>();

  function changed() {
    for (const [id, { isGone }] of deleted) if (isGone && stored?.summaries.has(id)) deleted.delete(id);
    state = undefined;
    for (const listener of listeners) listener();
  }

  function apply(written: Written) {
    for (const [id, summary] of written) {
      changedDeals.add(stored?.summaries.get(id)?.deal).add(summary?.deal);
      if (summary) stored?.summaries.set(id, summary);
      else stored?.summaries.delete(id);
    }
    if (stored) stored.unopenable = stored.unopenable.filter(({ id }) => !written.has(id));
  }

  async function read(): Promise<readonly Summary[]> {
    nextRead = undefined;
    isStale = false;
    writtenSince = [];
    try {
      const { summaries, unopenable } = await store.list();
      stored = { summaries: new Map(summaries.map((summary) => [summary.id, summary])), unopenable };
      last = undefined;
      for (const written of writtenSince) apply(written);
      error = undefined;
      return [...stored.summaries.values()];
    } catch (cause) {
      error = cause ?? new Error('Storage failed');
      throw cause;
    } finally {
      writtenSince = undefined;
      changed();
    }
  }

  /** A restore elsewhere asks hundreds of times, so all who ask during one read share the next. */
  function refresh() {
    nextRead ??= lastRead.then(read, read);
    lastRead = nextRead;
    return nextRead;
  }

  /** A failure reaches the listeners as the state's `error`. */
  const refreshIfWatched = () => void (listeners.size > 0 && refresh().catch(() => {}));

  /** Nobody tells of storage that was cleared, and counting is far cheaper than reading. */
  function refreshIfMiscounted() {
    const isRight = (count: number) => stored && count === stored.summaries.size + stored.unopenable.length;
    store.count().then((count) => isRight(count) || refreshIfWatched(), refreshIfWatched);
  }

  function summaries(): ReadonlyMap<string, Summary> {
    if (stored && unsaved.length === 0) return stored.summaries;
    const known = new Map(stored?.summaries);
    for (const game of unsaved) known.set(game.id, summarize(game));
    return known;
  }

  function currentState(): ListingState {
    if (error || !stored) return { error };
    const isKept = ({ id }: { id: string }) => !deleted.has(id);
    const gone = [...deleted].flatMap(([id, { summary, wasShown }]) => (wasShown ? { id, summary } : []));
    const isChanged = ({ deal }: { deal: number }) => !last || changedDeals.has(deal);
    const unchanged = <Log extends { deal: number }>(logs: readonly Log[] = []) =>
      logs.filter((log) => !isChanged(log));
    // The player has still seen what they saw in a game that is being deleted.
    const all = [...summaries().values()];
    const fresh = all.filter(isChanged);
    last = {
      games: listedGames(fresh.filter(isKept), helpByDeal(fresh)).concat(unchanged(last?.games)).sort(latestFirst),
      helpAt: (setup) => helpTimesAt(setup, all),
      notes: unchanged(last?.notes).concat(fresh.filter(({ id }) => isNote(id))),
      deleted: gone,
      unopenable: stored.unopenable.filter(isKept),
    };
    changedDeals.clear();
    return { listing: last };
  }

  return {
    refresh,
    get: () => (state ??= currentState()),

    subscribe(listener: () => void) {
      listeners.add(listener);
      if (isStale || error) refreshIfWatched();
      else refreshIfMiscounted();
      return () => listeners.delete(listener);
    },

    // The rest is for the library alone.
    markWritten(written: Written) {
      writtenSince?.push(written);
      apply(written);
      for (const [id, deletion] of deleted) deletion.isGone ||= written.get(id) === null;
      // A write that succeeds shows that storage is answering again.
      if (error) refreshIfWatched();
      changed();
    },

    markStale() {
      isStale = true;
      refreshIfWatched();
    },
    isDeleted: (id: string) => deleted.has(id),

    setUnsaved(games: readonly Game[]) {
      for (const { deal } of [...unsaved, ...games]) changedDeals.add(deal);
      unsaved = games;
      changed();
    },

    /** A game is shown as deleted from the moment that is asked for, and until it is written again. */
    setDeleted(id: string, isDeleted: boolean) {
      const summary = summaries().get(id);
      const wasShown = summary ? isListed(summary) : Boolean(stored?.unopenable.some((one) => one.id === id));
      changedDeals.add(summary?.deal);
      if (isDeleted) deleted.set(id, { summary, wasShown });
      else deleted.delete(id);
      changed();
    },
  };
}
