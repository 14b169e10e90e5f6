import { expose } from 'comlink';
import {
  advising,
  checking,
  findWinnableDeal,
  makePuzzle,
  reviewing,
  solveDeal,
  type Work,
  weighingAll,
} from '../solver/index.ts';
import { createSlicer } from './slicedWork.ts';

const { run, drop, rest } = createSlicer();

const sliced =
  <Args extends unknown[], Value>(start: (...args: Args) => Work<Value>) =>
  (...args: Args) =>
    run(start(...args));

const api = {
  advise: sliced(advising),
  weigh: sliced(weighingAll),
  check: sliced(checking),
  review: sliced(reviewing),
  drop,
  rest,
  solveDeal,
  findWinnableDeal,
  makePuzzle,
};
export type SolverApi = typeof api;

expose(api);
