import { useLayoutEffect } from 'react';
import { go, href, type Place } from './addresses.ts';

// What each entry of the browser's history remembers: whether it came from within the app, and its scroll position.

const scrolledTo = new Map<number, number>();
let isFirstScreen = true;

/** For as long as a screen shows. */
export function useVisit(): void {
  useLayoutEffect(() => {
    // An entry keeps the marks of an earlier visit.
    history.replaceState({ cameFromApp: !isFirstScreen, entry: Math.random(), ...history.state }, '');
    const { entry } = history.state;
    // The browser would scroll before the screen is there.
    if (isFirstScreen) history.scrollRestoration = 'manual';
    else scrollTo(0, scrolledTo.get(entry) ?? 0);
    isFirstScreen = false;
    return () => void scrolledTo.set(entry, scrollY);
  }, []);
}

/** Goes up to the screen that this one was opened from, or to its place if it was opened by a link. */
export function goBack(place: Place = 'table'): void {
  if (history.state?.cameFromApp) history.back();
  else go(href(place));
}
