import type { Library } from '../library/library.ts';
import { type Observable, observable } from '../library/observable.ts';
import type { Table } from '../play/table.ts';
import { loadFeatureWords } from '../text/catalogue.ts';
import { showNotLoaded } from '../ui/notices/reloading.ts';
import type { Features } from './features.ts';

/** The features, which are missing until they have loaded. */
export interface FeatureLoader extends Observable<Features | undefined> {
  /** Resolves to nothing if they cannot be had. The game plays on without them. */
  load(): Promise<Features | undefined>;
  /** Uses them, at once if they are there, or tells the player that they cannot be had. */
  whenLoaded(use: (features: Features) => void): void;
}

export function createFeatureLoader(table: Table, library: Library): FeatureLoader {
  const loaded = observable<Features | undefined>(undefined);
  let loading: Promise<Features | undefined> | undefined;

  function load() {
    loading ??= Promise.all([import('./features.ts'), loadFeatureWords()]).then(
      ([{ startFeatures }]) => {
        loaded.set(startFeatures(table, library));
        return loaded.get();
      },
      () => undefined,
    );
    return loading;
  }

  return {
    ...loaded,
    load,
    whenLoaded(use) {
      const features = loaded.get();
      if (features) use(features);
      else void load().then((found) => (found ? use(found) : showNotLoaded()));
    },
  };
}
