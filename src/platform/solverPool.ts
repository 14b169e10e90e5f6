import { type Remote, wrap } from 'comlink';
import type { SolverApi } from './solverWorker.ts';

/** An idle worker gives its memory back after this long. */
const IDLE_MS = 60_000;
const TICK_MS = 1000;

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

export interface Job<Value> {
  /** `finished` is aborted when the job ends, however it does. */
  run(api: Remote<SolverApi>, finished: AbortSignal): Promise<Value>;
  /** A job without this cannot be interrupted, and cancelling it ends its worker. */
  cancel?(api: Remote<SolverApi>): void;
  readonly patienceMs: number;
}

/** Runs one job on a worker that it has to itself. */
export async function runJob<Value>({ run, cancel, patienceMs }: Job<Value>, signal: AbortSignal): Promise<Value> {
  signal.throwIfAborted();
  const thread = take();
  const finished = new AbortController();
  const failure = new Promise<never>((_, reject) => {
    const untilFinished = { signal: finished.signal };
    signal.addEventListener('abort', () => reject(signal.reason), untilFinished);
    thread.worker.addEventListener('error', () => reject(new Error('The solver did not run')), untilFinished);
    // A worker that the system ends for its memory sends no event.
    // Ticks are counted, and not the time, as a suspended page gets only one for all of its sleep.
    let ticksLeft = patienceMs / TICK_MS;
    const timer = setInterval(() => --ticksLeft < 0 && reject(new Error('The solver did not answer')), TICK_MS);
    finished.signal.addEventListener('abort', () => clearInterval(timer));
  });
  try {
    const value = await Promise.race([run(thread.api, finished.signal), failure]);
    giveBack(thread);
    return value;
  } catch (error) {
    if (cancel && signal.aborted) {
      cancel(thread.api);
      giveBack(thread);
    } else thread.worker.terminate();
    throw error;
  } finally {
    finished.abort();
  }
}
