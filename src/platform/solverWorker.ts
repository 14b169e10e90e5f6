import { expose } from 'comlink';
import type { SearchName } from '../play/solver.ts';
import { createSlicer } from './slicedWork.ts';
import { workFor } from './solverJobs.ts';

const { run, setPaused, drop } = createSlicer();

const api = {
  search: (name: SearchName, ...args: unknown[]) => run(workFor(name, args)),
  setPaused,
  drop,
  ping() {},
};
export type SolverApi = typeof api;

expose(api);
