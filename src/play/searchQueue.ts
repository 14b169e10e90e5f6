import { type Observable, observable } from '../library/observable.ts';
import type { Review } from '../rules/index.ts';
import type { Searches, SearchName, Solver } from './solver.ts';

// Decides which searches run, and when. `schedule` has all the rules.

/** What the player waits for, then what only improves something on show, then what nobody sees yet. */
const PRIORITIES = ['awaited', 'shown', 'background'] as const;
export type Priority = (typeof PRIORITIES)[number];

/** A search can hold 55 MB. */
const MOST_WORKERS = 2;
/** On a device with few cores, a search would slow the answer to a tap. It rests this long from each touch. */
const REST_MS = 250;
/** Background work runs this long and then rests this long, to stay well within a quarter of a core. */
const BACKGROUND_MS = { work: 100, rest: 450 };
/** These stop at a time limit, which a long pause would use up. So they start again, where the others go on. */
const TIMED: readonly SearchName[] = ['advise', 'weigh', 'check'];

export interface Attention {
  readonly isVisible: Observable<boolean>;
  onTouch(listener: () => void): void;
}

export interface Asking {
  readonly priority: Priority;
  /** Aborting it withdraws the question. The search ends unless someone else has asked for it too. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (review: Review) => void;
}

export type Ask = <Name extends SearchName>(
  name: Name,
  args: Parameters<Searches[Name]>,
  asking: Asking,
) => Promise<ReturnType<Searches[Name]>>;

interface Asker extends Asking {
  settle(result: Promise<unknown>): void;
}

interface Job {
  readonly name: SearchName;
  readonly args: readonly unknown[];
  readonly askers: Set<Asker>;
  /** It is there while the job has a worker. */
  run?: { readonly controller: AbortController; readonly isPaused: ReturnType<typeof observable<boolean>> };
}

const rankOf = ({ askers }: Job) => Math.min(...[...askers].map(({ priority }) => PRIORITIES.indexOf(priority)));

export function createSearchQueue(solver: Solver, { isVisible, onTouch }: Attention): Ask {
  /** By their whole question, so only searches that would give the same answer are shared. */
  const jobs = new Map<string, Job>();
  let resting: readonly Job[] = [];
  let restTimer: ReturnType<typeof setTimeout> | undefined;

  let isBreak = false;
  let isPacing = false;

  /** The breaks go on from one background job to the next, or a row of short ones would never rest. */
  function keepPace() {
    if (isPacing) return;
    isPacing = true;
    setTimeout(
      () => {
        [isBreak, isPacing] = [!isBreak, false];
        schedule();
      },
      BACKGROUND_MS[isBreak ? 'rest' : 'work'],
    );
  }

  function start(job: Job) {
    const [controller, isPaused] = [new AbortController(), observable(false)];
    const { signal } = controller;
    function onProgress(review: Review) {
      if (!signal.aborted) for (const asker of job.askers) asker.onProgress?.(review);
    }
    function finish() {
      if (signal.aborted) return;
      drop(job);
      for (const asker of job.askers) asker.settle(result);
    }
    const result = solver(job.name, job.args, { signal, isPaused, onProgress });
    result.then(finish, finish);
    return { controller, isPaused };
  }

  function drop(job: Job) {
    job.run?.controller.abort();
    job.run = undefined;
  }

  function schedule() {
    for (const [key, job] of jobs) {
      if (job.askers.size > 0) continue;
      drop(job);
      jobs.delete(key);
    }
    const ranked = [...jobs.values()].sort((a, b) => rankOf(a) - rankOf(b));
    // Awaited searches run side by side. Any other runs alone, when it is first in line.
    const hasTurn = (job: Job) => isVisible.get() && (rankOf(job) === 0 || job === ranked[0]);
    const canPause = (job: Job) => job.run && !TIMED.includes(job.name);
    const working = ranked.filter((job) => hasTurn(job) || canPause(job)).slice(0, MOST_WORKERS);
    for (const job of ranked) if (!working.includes(job)) drop(job);
    for (const job of working) {
      job.run ??= start(job);
      const isPaced = hasTurn(job) && PRIORITIES[rankOf(job)] === 'background';
      if (isPaced) keepPace();
      const isPaused = !hasTurn(job) || resting.includes(job) || (isPaced && isBreak);
      if (job.run.isPaused.get() !== isPaused) job.run.isPaused.set(isPaused);
    }
  }

  function rest(those: readonly Job[]) {
    resting = those;
    clearTimeout(restTimer);
    if (those.length > 0) restTimer = setTimeout(rest, REST_MS, []);
    schedule();
  }

  isVisible.subscribe(schedule);
  // A search that the touch itself asks for does not rest.
  onTouch(() => rest([...jobs.values()].filter(({ run }) => run)));

  return (name, args, asking) =>
    new Promise((resolve, reject) => {
      const { signal } = asking;
      signal?.throwIfAborted();
      const key = JSON.stringify([name, args]);
      const job = jobs.get(key) ?? { name, args, askers: new Set() };
      function leave() {
        job.askers.delete(asker);
        signal?.removeEventListener('abort', withdraw);
        // Whoever leaves may ask again at once, for the same search or for the next.
        setTimeout(schedule);
      }
      function withdraw() {
        leave();
        reject(signal?.reason);
      }
      function settle(result: Promise<unknown>) {
        leave();
        resolve(result as Promise<ReturnType<Searches[typeof name]>>);
      }
      const asker = { ...asking, settle };
      signal?.addEventListener('abort', withdraw);
      job.askers.add(asker);
      jobs.set(key, job);
      schedule();
    });
}
