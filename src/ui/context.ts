import { createContext, use, useSyncExternalStore } from 'react';
import type { Settings } from '../game/index.ts';
import type { Library } from '../library/library.ts';
import type { Observable } from '../library/observable.ts';
import { settings } from '../platform/settings.ts';
import type { Evaluator } from '../play/evaluator.ts';
import type { Table } from '../play/table.ts';

// A screen asks for each of these by name. `src/app` provides them.

export const TableContext = createContext<Table | undefined>(undefined);
export const useTable = () => use(TableContext) as Table;

export const LibraryContext = createContext<Library | undefined>(undefined);
export const useLibrary = () => use(LibraryContext) as Library;

export const EvaluatorContext = createContext<Evaluator | undefined>(undefined);
export const useEvaluator = () => use(EvaluatorContext) as Evaluator;

export const useObserved = <Value>(source: Observable<Value>): Value =>
  useSyncExternalStore(source.subscribe, source.get);

export const useSettings = (): Settings => useObserved(settings);
