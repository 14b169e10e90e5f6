import type { Solver } from '../../machines/solverPort.ts';
import { randomDeal } from './dealing.ts';

const ANSWER_PATIENCE_MS = 20_000;
const DEAL_PATIENCE_MS = 120_000;
const REVIEW_PATIENCE_MS = 900_000;

const pool = () => import('./solverPool.ts');

/** The solver in Web Workers, loaded when first asked. */
export const solver: Solver = {
  solve: async (position, signal) => (await pool()).runJob((api) => api.solve(position), signal, ANSWER_PATIENCE_MS),

  solveDeal: async (deal, rules, signal) =>
    (await pool()).runJob((api) => api.solveDeal(deal, rules), signal, DEAL_PATIENCE_MS),

  findWinnableDeal: async (rules, kind, signal) =>
    (await pool()).runJob((api) => api.findWinnableDeal(randomDeal(), rules, kind), signal, DEAL_PATIENCE_MS),

  async review({ positions, steps }, onProgress, signal) {
    const { runJob, proxy } = await pool();
    // Progress comes over a channel of its own, and may trail the result.
    let isDone = false;
    const report = proxy<typeof onProgress>((review) => isDone || onProgress(review));
    const review = await runJob((api) => api.review(positions, steps, report), signal, REVIEW_PATIENCE_MS);
    isDone = true;
    if (review) onProgress(review);
  },
};
