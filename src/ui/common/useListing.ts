import { startTransition, useEffect, useState } from 'react';
import type { Listing } from '../../game/index.ts';
import { useServices } from '../services.ts';
import { wasScrolled } from '../useRoute.ts';
import { lastListing, readListing } from './lastListing.ts';

/** Enough to fill a screen while the rest of a long history is read. */
const FIRST_SCREEN = 5;
/** The rest waits this long, so that it does not hold up the first paint. */
const PAINT_MS = 100;

interface State {
  readonly listing?: Listing;
  /** Only the latest games are there so far. */
  readonly isPartial?: boolean;
  readonly error?: unknown;
}

const firstScreenOf = (games: Listing['games']): State => ({
  listing: { games: games.slice(0, FIRST_SCREEN), unopenable: [] },
  isPartial: true,
});

function firstState(partWillDo: boolean): State {
  const listing = lastListing();
  // Back needs the whole list, to scroll to the same place in it.
  return listing && partWillDo && listing.games.length > FIRST_SCREEN && !wasScrolled()
    ? firstScreenOf(listing.games)
    : { listing };
}

/** Every game's summary, read again whenever the library changes. `partWillDo` shows the latest games first. */
export function useListing({ partWillDo = false } = {}): State & { retry: () => void } {
  const { library } = useServices();
  const [state, setState] = useState(() => firstState(partWillDo));
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    let [isMounted, isReading, isStale] = [true, true, true];
    const show = (next: State) => isMounted && startTransition(() => setState(next));
    const fail = (error: unknown) => show({ error: error ?? true });

    async function showWhatIsQuick() {
      if (!lastListing() && partWillDo) {
        const latest = await library.recent(FIRST_SCREEN);
        if (latest.length === FIRST_SCREEN) show(firstScreenOf(latest));
      } else if ((lastListing()?.games.length ?? 0) > FIRST_SCREEN) {
        await new Promise((painted) => setTimeout(painted, PAINT_MS));
        show({ listing: lastListing() });
      }
    }

    // A restore changes the library hundreds of times, so reads are made one at a time.
    async function read() {
      for (isReading = true; isStale && isMounted; ) {
        isStale = false;
        await readListing(library).then((listing) => show({ listing }), fail);
      }
      isReading = false;
    }

    void (attempt === 0 ? showWhatIsQuick().catch(fail).then(read) : read());
    const unsubscribe = library.subscribe(() => {
      isStale = true;
      if (!isReading) void read();
    });
    return () => {
      isMounted = false;
      unsubscribe();
    };
  }, [library, partWillDo, attempt]);

  return { ...state, retry: () => setAttempt(attempt + 1) };
}
