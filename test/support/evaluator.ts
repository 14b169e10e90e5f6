import { observable } from '../../src/library/observable.ts';
import { workFor } from '../../src/platform/solverJobs.ts';
import { createEvaluator } from '../../src/play/evaluator.ts';
import { finish } from '../../src/solver/index.ts';

/** The real searches, without a worker. */
export const realSolver = async (name, args) => finish(workFor(name, args));

export const evaluatorOf = (solver = realSolver) =>
  createEvaluator(solver, { isVisible: observable(true), onTouch() {} });

/** An evaluator whose searches are listed as they start, and end when the test says. */
export function evaluatorByHand() {
  const [searches, touchListeners, isVisible] = [[], [], observable(true)];
  const solver = (name, args, controls) =>
    new Promise((resolve, reject) => searches.push({ name, args, ...controls, resolve, reject }));
  const evaluator = createEvaluator(solver, { isVisible, onTouch: (listener) => touchListeners.push(listener) });
  function touch() {
    for (const listener of touchListeners) listener();
  }
  return { evaluator, searches, isVisible, touch };
}
