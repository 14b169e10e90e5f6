import type { Solver } from '../play/solver.ts';

export const loadSolver = async (): Promise<Solver> => (await import('./solverJobs.ts')).solverJobs;

/** The first board asks the solver nothing, so all of it loads when first asked. */
export const solver: Solver = {
  advise: async (...args) => (await loadSolver()).advise(...args),
  weigh: async (...args) => (await loadSolver()).weigh(...args),
  check: async (...args) => (await loadSolver()).check(...args),
  review: async (...args) => (await loadSolver()).review(...args),
  solveDeal: async (...args) => (await loadSolver()).solveDeal(...args),
  findWinnableDeal: async (...args) => (await loadSolver()).findWinnableDeal(...args),
  makePuzzle: async (...args) => (await loadSolver()).makePuzzle(...args),
};
