import { useEffect, useState } from 'react';

/** Runs `load` whenever it changes, and drops the result of any earlier run. */
export function useLoaded<Value>(load: (signal: AbortSignal) => Promise<Value>) {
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
  const { value, error } = state.attempt === attempt ? state : {};
  return { value, error, retry: () => setAttempt({}) };
}
