import { useEffect } from 'react';
import { ignoreFallThrough } from './doubleTap.ts';
import { catchLostFocus } from './lostFocus.ts';

/** What must hold for every control on every screen. */
export function usePressGuards(): void {
  useEffect(() => {
    const stop = new AbortController();
    ignoreFallThrough(stop.signal);
    catchLostFocus(stop.signal);
    return () => stop.abort();
  }, []);
}
