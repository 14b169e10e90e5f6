import { startTransition, useEffect, useLayoutEffect, useState } from 'react';
import { type Route, routeOf } from './routes.ts';

interface Visit {
  readonly route: Route;
  /** Tells apart the entries of the browser's history. */
  readonly entry: number;
}

/** The browser would restore these before the screen is there to scroll. */
const scrolledTo = new Map<number, number>();

function currentVisit(cameFromApp: boolean): Visit {
  history.replaceState({ cameFromApp, entry: Math.random(), ...history.state }, '');
  return { route: routeOf(location.hash), entry: history.state.entry };
}

export function useRoute(): Route {
  const [visit, setVisit] = useState(() => currentVisit(false));
  useLayoutEffect(() => {
    if (scrolledTo.size > 0) scrollTo(0, scrolledTo.get(visit.entry) ?? 0);
  }, [visit]);
  useEffect(() => {
    history.scrollRestoration = 'manual';
    function onChange() {
      scrolledTo.set(visit.entry, scrollY);
      const next = currentVisit(true);
      // A transition keeps the old screen up while the code of the new one loads.
      startTransition(() => setVisit(next));
    }
    addEventListener('hashchange', onChange);
    return () => removeEventListener('hashchange', onChange);
  }, [visit]);
  return visit.route;
}
