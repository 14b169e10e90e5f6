import type { Searches, SearchName } from '../play/solver.ts';
import {
  advising,
  checking,
  findingWinnableDeal,
  makingPuzzle,
  reviewing,
  solvingDeal,
  type Work,
  weighingAll,
} from '../solver/index.ts';

const JOBS: { [Name in SearchName]: (...args: Parameters<Searches[Name]>) => Work<ReturnType<Searches[Name]>> } = {
  advise: advising,
  weigh: weighingAll,
  check: checking,
  review: reviewing,
  solveDeal: solvingDeal,
  findWinnableDeal: findingWinnableDeal,
  makePuzzle: makingPuzzle,
};

/** The work that answers a search. A review takes its listener for progress as one more argument. */
export const workFor = (name: SearchName, args: readonly unknown[]): Work<unknown> =>
  Reflect.apply(JOBS[name], undefined, args);
