import { expose } from 'comlink';
import type { Position, Review, Step } from '../rules/index.ts';
import { findWinnableDeal, reviewLine, solveDeal, solving } from '../solver/index.ts';
import { createSlicer } from './slicedWork.ts';

const PROGRESS_EVERY_MS = 120;

function review(positions: readonly Position[], steps: readonly Step[], onProgress: (review: Review) => void) {
  let latest: Review | undefined;
  let reportedAt = 0;
  for (latest of reviewLine(positions, steps)) {
    if (performance.now() - reportedAt < PROGRESS_EVERY_MS) continue;
    reportedAt = performance.now();
    onProgress(latest);
  }
  return latest;
}

const { run, drop, rest } = createSlicer();
const solve = (position: Position) => run(solving(position));

const api = { solve, drop, rest, review, solveDeal, findWinnableDeal };
export type SolverApi = typeof api;

expose(api);
