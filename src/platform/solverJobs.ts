import { proxy } from 'comlink';
import { randomDeal } from '../play/dealing.ts';
import type { Solver } from '../play/solver.ts';
import { type Job, runJob } from './solverPool.ts';

/** For each depth of a search. */
const ANSWER_PATIENCE_MS = 20_000;
const DEAL_PATIENCE_MS = 120_000;
const REVIEW_PATIENCE_MS = 900_000;

/** On a device with few cores, a search would slow the answer to a tap. It waits this long from each touch. */
const TAP_MS = 250;

/** A job that runs beside play. It makes way for taps, and keeps its worker when it is cancelled. */
function besidePlay<Value>(start: Job<Value>['run'], patienceMs: number, signal: AbortSignal): Promise<Value> {
  const run: Job<Value>['run'] = (api, finished) => {
    addEventListener('pointerdown', () => void api.rest(TAP_MS), { capture: true, signal: finished });
    return start(api, finished);
  };
  // Every move may cancel one of these. A worker that is told to end may run on for seconds, and the next starts cold.
  return runJob({ run, cancel: (api) => void api.drop(), patienceMs }, signal);
}

const patienceAt = (depth: number) => ANSWER_PATIENCE_MS * (depth + 1);

/** The solver in Web Workers, which start when first asked. */
export const solverJobs: Solver = {
  async advise(position, known, depth, signal) {
    let wasAway = false;
    const answer = await besidePlay(
      (api, finished) => {
        document.addEventListener('visibilitychange', () => (wasAway = true), { signal: finished });
        return api.advise(position, known, depth);
      },
      patienceAt(depth),
      signal,
    );
    // The search's own time may have run out while the page was suspended.
    return wasAway && answer.verdict === 'unknown' ? solverJobs.advise(position, answer, depth, signal) : answer;
  },

  weigh: (position, known, depth, signal) =>
    besidePlay((api) => api.weigh(position, known, depth), patienceAt(depth * 2), signal),

  check: (position, known, step, signal) =>
    besidePlay((api) => api.check(position, known, step), patienceAt(1), signal),

  review({ positions, steps }, onProgress, signal) {
    // Progress comes over a channel of its own, and may trail the result.
    const report = (finished: AbortSignal) =>
      proxy<typeof onProgress>((review) => finished.aborted || onProgress(review));
    return besidePlay((api, finished) => api.review(positions, steps, report(finished)), REVIEW_PATIENCE_MS, signal);
  },

  solveDeal: ({ deal, rules, board }, signal) =>
    runJob({ run: (api) => api.solveDeal(deal, rules, board), patienceMs: DEAL_PATIENCE_MS }, signal),

  findWinnableDeal: (rules, kind, signal) =>
    runJob({ run: (api) => api.findWinnableDeal(randomDeal(), rules, kind), patienceMs: DEAL_PATIENCE_MS }, signal),

  makePuzzle: (level, seed, signal) =>
    runJob({ run: (api) => api.makePuzzle(level, seed), patienceMs: ANSWER_PATIENCE_MS }, signal),
};
