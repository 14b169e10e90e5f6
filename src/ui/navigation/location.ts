import { useDeferredValue } from 'react';
import { useSearchParams } from 'wouter';
import { useLocationProperty } from 'wouter/use-browser-location';
import { currentHash, go, replaceAddress } from './addresses.ts';

// The fragment as the router sees it. Its own hash location would rewrite links such as `#game=…`, which are no paths,
// and move a screen's filters out of the fragment.

/** It is deferred, so that the old screen stays up as it was while the new one loads. */
const useFromAddress = (read: () => string) => useDeferredValue(useLocationProperty(read));

const parts = (hash = currentHash()) => (hash.startsWith('#/') ? hash.slice(1).split('?') : [hash.slice(1)]);

const navigate = (path: string, options?: { replace?: boolean }) =>
  (options?.replace ? replaceAddress : go)(`#${path}`);

export const useHashPath = (): [string, typeof navigate] => [useFromAddress(() => parts()[0]), navigate];

/** It changes at once within a screen, so that a filter's control does not spring back first. */
export function useHashQuery(): string {
  const hash = useLocationProperty(currentHash);
  const [now, shown] = [parts(hash), parts(useDeferredValue(hash))];
  return (now[0] === shown[0] ? now : shown)[1] ?? '';
}

/** What `goCarrying` brought to this screen. */
export const useCarried = (): string => useFromAddress(() => history.state?.carried ?? '');

/** One of `options`, kept in the address so that it survives a reload and Back. */
export function useFilter<Value extends string>(name: string, options: Readonly<Record<Value | 'all', string>>) {
  const [query, setQuery] = useSearchParams();
  const given = query.get(name) ?? '';
  function change(next: Value | 'all') {
    const changed = new URLSearchParams(parts()[1]);
    if (next === 'all') changed.delete(name);
    else changed.set(name, next);
    setQuery(changed, { replace: true });
  }
  return [Object.hasOwn(options, given) ? (given as Value) : 'all', change] as const;
}
