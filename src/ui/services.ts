import { createContext, use, useSyncExternalStore } from 'react';
import type { Settings } from '../game/index.ts';
import type { Observable } from '../library/observable.ts';
import type { Services } from '../play/services.ts';

export const ServicesContext = createContext<Services | null>(null);

export const useServices = (): Services => use(ServicesContext) as Services;

export const useObserved = <Value>(source: Observable<Value>): Value =>
  useSyncExternalStore(source.subscribe, source.get);

export const useSettings = (): Settings => useObserved(useServices().settings);
