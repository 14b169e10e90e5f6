import { useEffect, useState } from 'react';

interface Loaded<Value> {
  readonly value?: Value;
  readonly error?: unknown;
  readonly retry: () => void;
}

/** Runs `load` whenever it changes, and drops the result of any earlier run. */
export function useLoaded<Value>(load: (signal: AbortSignal) => Promise<Value>): Loaded<Value> {
  const [attempt, setAttempt] = useState({});
  const [state, setState] = useState<{ value?: Value; error?: unknown; attempt?: object }>({});
  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    load(signal).then(
      (value) => signal.aborted || setState({ value, attempt }),
      (error: unknown) => signal.aborted || setState({ error: error ?? true, attempt }),
    );
    return () => controller.abort();
  }, [load, attempt]);
  return { ...(state.attempt === attempt ? state : {}), retry: () => setAttempt({}) };
}
