import { useEffect, useState } from 'react';
import type { Library, Listing } from '../../game/index.ts';
import { useServices } from '../services.ts';

/** Enough to fill a screen while the rest of a long history is read. */
const FIRST_SCREEN = 12;

interface State {
  readonly listing?: Listing;
  /** Only the latest games are there so far. */
  readonly isPartial?: boolean;
  readonly error?: unknown;
}

/** The last listing read, shown at once when the player comes back. */
const lastListings = new WeakMap<Library, Listing>();

/** Every game's summary, read again whenever the library changes. */
export function useListing({ latestFirst = false } = {}): State & { retry: () => void } {
  const { library } = useServices();
  const [state, setState] = useState<State>({ listing: lastListings.get(library) });
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    let [isMounted, isReading, isStale] = [true, false, false];
    const show = (next: State) => isMounted && setState(next);

    // A restore changes the library hundreds of times, so reads are made one at a time.
    async function read() {
      isStale = true;
      if (isReading) return;
      isReading = true;
      try {
        if (latestFirst && attempt === 0 && !lastListings.has(library)) {
          const games = await library.recent(FIRST_SCREEN);
          if (games.length === FIRST_SCREEN) {
            show({ listing: { games, unopenable: [] }, isPartial: true });
            await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
          }
        }
        while (isStale && isMounted) {
          isStale = false;
          lastListings.set(library, await library.list());
          show({ listing: lastListings.get(library) });
        }
      } catch (error) {
        show({ error: error ?? true });
      }
      isReading = false;
    }

    void read();
    const unsubscribe = library.subscribe(read);
    return () => {
      isMounted = false;
      unsubscribe();
    };
  }, [library, latestFirst, attempt]);

  return { ...state, retry: () => setAttempt(attempt + 1) };
}
