import { proxy, type Remote, wrap } from 'comlink';
import type { Controls, Solver } from '../play/solver.ts';
import type { SolverApi } from './solverWorker.ts';

/** An idle worker gives its memory back after this long. */
const IDLE_MS = 60_000;
const PING_MS = 1000;
/** Pings are counted, and not the time, as a suspended page sends only one for all of its sleep. */
const MOST_UNANSWERED = 20;

interface Thread {
  readonly worker: Worker;
  readonly api: Remote<SolverApi>;
}

let idle: { thread: Thread; timer: ReturnType<typeof setTimeout> } | undefined;

function take(): Thread {
  const waiting = idle;
  idle = undefined;
  clearTimeout(waiting?.timer);
  if (waiting) return waiting.thread;
  const worker = new Worker(new URL('./solverWorker.ts', import.meta.url), { type: 'module' });
  worker.addEventListener('error', () => idle?.thread.worker === worker && take().worker.terminate());
  return { worker, api: wrap<SolverApi>(worker) };
}

function giveBack(thread: Thread): void {
  if (idle) thread.worker.terminate();
  else idle = { thread, timer: setTimeout(() => take().worker.terminate(), IDLE_MS) };
}

/** Tells of a worker that did not load, or has gone silent: one that the system ends for its memory sends no event. */
function watch({ worker, api }: Thread, isPaused: Controls['isPaused'], onFailure: () => void): () => void {
  let unanswered = 0;
  const timer = setInterval(() => {
    if (isPaused.get()) return;
    if (++unanswered > MOST_UNANSWERED) onFailure();
    else void api.ping().then(() => (unanswered = 0));
  }, PING_MS);
  worker.addEventListener('error', onFailure);
  return () => {
    clearInterval(timer);
    worker.removeEventListener('error', onFailure);
  };
}

/** The solver in Web Workers, which start when first asked. */
export const solver: Solver = (name, args, { signal, isPaused, onProgress }) =>
  new Promise((resolve, reject) => {
    const thread = take();
    const { worker, api } = thread;
    const stopWatching = watch(thread, isPaused, fail);
    const stopFollowing = isPaused.subscribe(() => void api.setPaused(isPaused.get()));
    // Every move may drop a search. A worker that is told to end may run on for seconds, and the next starts cold.
    function release() {
      stopWatching();
      stopFollowing();
      void api.drop();
      giveBack(thread);
    }
    function fail() {
      if (signal.aborted) return;
      signal.removeEventListener('abort', release);
      stopWatching();
      worker.terminate();
      reject(new Error('The solver did not run'));
    }
    signal.addEventListener('abort', release);
    api.search(name, ...args, ...(name === 'review' ? [proxy(onProgress)] : [])).then(resolve, fail);
  });
