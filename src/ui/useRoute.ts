import { startTransition, useEffect, useLayoutEffect, useState } from 'react';
import { type Route, routeOf } from './routes.ts';
import { SCREENS } from './screens.tsx';

interface Visit {
  readonly route: Route;
  /** Tells apart the entries of the browser's history. */
  readonly entry: number;
}

const FIRST_MARK_MS = 250;

/** The browser would restore these before the screen is there to scroll. */
const scrolledTo = new Map<number, number>();

/** Whether the screen that is opening was left scrolled down, and is being returned to. */
export const wasScrolled = (): boolean => Boolean(scrolledTo.get(history.state?.entry));

/** Gives an entry of the history its mark, unless it has one from an earlier visit. */
function mark(cameFromApp: boolean, entry: number): number {
  history.replaceState({ cameFromApp, entry, ...history.state }, '');
  return history.state.entry;
}

export function useRoute(): Route {
  const [visit, setVisit] = useState<Visit>(() => ({
    route: routeOf(location.hash),
    entry: history.state?.entry ?? 0,
  }));
  useLayoutEffect(() => {
    if (scrolledTo.size > 0) scrollTo(0, scrolledTo.get(visit.entry) ?? 0);
  }, [visit]);
  useEffect(() => {
    // Writing to the history is slow, and can wait for the first board.
    const timer = setTimeout(() => {
      history.scrollRestoration = 'manual';
      if (scrolledTo.size === 0) mark(false, 0);
    }, FIRST_MARK_MS);
    function onChange() {
      scrolledTo.set(visit.entry, scrollY);
      const next = { route: routeOf(location.hash), entry: mark(true, Math.random()) };
      if (SCREENS[next.route.screen].Loaded) return setVisit(next);
      // A transition keeps the old screen up while the code of the new one loads.
      startTransition(() => setVisit(next));
    }
    addEventListener('hashchange', onChange);
    return () => {
      clearTimeout(timer);
      removeEventListener('hashchange', onChange);
    };
  }, [visit]);
  return visit.route;
}
