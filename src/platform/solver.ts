import type { Solver } from '../../machines/solverPort.ts';
import { randomDeal } from '../play/dealing.ts';
import type { Answer } from '../rules/index.ts';
import type { Job } from './solverPool.ts';

const ANSWER_PATIENCE_MS = 20_000;
const DEAL_PATIENCE_MS = 120_000;
const REVIEW_PATIENCE_MS = 900_000;

/** On a device with few cores, a search would slow the answer to a tap. It waits this long from each touch. */
const TAP_MS = 250;

export const loadSolverPool = () => import('./solverPool.ts');

const runJob = async <Value>(job: Job<Value>, signal: AbortSignal) => (await loadSolverPool()).runJob(job, signal);

/** The solver in Web Workers, which start when first asked. */
export const solver: Solver = {
  async solve(position, signal) {
    let wasAway = false;
    const run: Job<Answer>['run'] = (api, finished) => {
      addEventListener('pointerdown', () => void api.rest(TAP_MS), { capture: true, signal: finished });
      document.addEventListener('visibilitychange', () => (wasAway = true), { signal: finished });
      return api.solve(position);
    };
    // Every move cancels one of these. A worker that is told to end may run on for seconds, and the next starts cold.
    const answer = await runJob({ run, cancel: (api) => void api.drop(), patienceMs: ANSWER_PATIENCE_MS }, signal);
    // The search's own time may have run out while the page was suspended.
    return wasAway && answer.verdict === 'unknown' ? solver.solve(position, signal) : answer;
  },

  solveDeal: (deal, rules, signal) =>
    runJob({ run: (api) => api.solveDeal(deal, rules), patienceMs: DEAL_PATIENCE_MS }, signal),

  findWinnableDeal: (rules, kind, signal) =>
    runJob({ run: (api) => api.findWinnableDeal(randomDeal(), rules, kind), patienceMs: DEAL_PATIENCE_MS }, signal),

  async review({ positions, steps }, onProgress, signal) {
    const { proxy } = await loadSolverPool();
    // Progress comes over a channel of its own, and may trail the result.
    let isDone = false;
    const report = proxy<typeof onProgress>((review) => isDone || onProgress(review));
    const review = await runJob(
      { run: (api) => api.review(positions, steps, report), patienceMs: REVIEW_PATIENCE_MS },
      signal,
    );
    isDone = true;
    if (review) onProgress(review);
  },
};
