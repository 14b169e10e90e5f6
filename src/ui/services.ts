import { createContext, use, useCallback, useSyncExternalStore } from 'react';
import type { Settings } from '../game/index.ts';
import type { Observable } from '../library/observable.ts';
import type { Services } from '../play/services.ts';

export const ServicesContext = createContext<Services | null>(null);

export const useServices = (): Services => use(ServicesContext) as Services;

export const useObserved = <Value>(source: Observable<Value>): Value =>
  useSyncExternalStore(source.subscribe, source.get);

export const useSettings = (): Settings => useObserved(useServices().settings);

/** `select` must give the same value for the same snapshot. The first bundle has no room for `@xstate/react`. */
export function useActorState<Snapshot, Value>(
  actor: { getSnapshot(): Snapshot; subscribe(listener: () => void): { unsubscribe(): void } },
  select: (snapshot: Snapshot) => Value,
): Value {
  const subscribe = useCallback((listener: () => void) => actor.subscribe(listener).unsubscribe, [actor]);
  return useSyncExternalStore(subscribe, () => select(actor.getSnapshot()));
}
