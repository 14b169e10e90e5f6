import { useEffect, useLayoutEffect, useState } from 'react';
import { currentRoute, type Route, type Screen } from '../ui/navigation/addresses.ts';
import type { Part } from '../ui/parts.ts';

interface Visit {
  readonly route: Route;
  /** Tells apart the entries of the browser's history. */
  readonly entry: number;
}

const FIRST_MARK_MS = 250;

/** The browser would restore these before the screen is there to scroll. */
const scrolledTo = new Map<number, number>();

/** Gives an entry of the history its mark, unless it has one from an earlier visit. */
function mark(cameFromApp: boolean, entry: number): number {
  history.replaceState({ cameFromApp, entry, ...history.state }, '');
  return history.state.entry;
}

export function useRoute(screens: Record<Screen, Part<unknown>>): Route {
  const [visit, setVisit] = useState<Visit>(() => ({
    route: currentRoute(),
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
      const next = { route: currentRoute(), entry: mark(true, Math.random()) };
      const { module, load } = screens[next.route.screen];
      if (module) return setVisit(next);
      // The old screen stays up while the code of the new one loads, and the new one reports a failure itself.
      const show = () => history.state?.entry === next.entry && setVisit(next);
      load().then(show, show);
    }
    addEventListener('hashchange', onChange);
    return () => {
      clearTimeout(timer);
      removeEventListener('hashchange', onChange);
    };
  }, [visit, screens]);
  return visit.route;
}
