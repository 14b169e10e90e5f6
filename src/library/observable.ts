/** A value that changes, in the form that React can follow. */
export interface Observable<Value> {
  get(): Value;
  subscribe(listener: () => void): () => void;
}

export function observable<Value>(initial: Value): Observable<Value> & { set(value: Value): void } {
  let current = initial;
  const listeners = new Set<() => void>();
  return {
    get: () => current,
    set(value) {
      current = value;
      for (const listener of listeners) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
