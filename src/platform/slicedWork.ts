import { nextTask } from '../library/nextTask.ts';
import type { Work } from '../solver/index.ts';

const SLICE_MS = 4;

/** Runs one piece of work at a time, in slices between which the thread hears its messages. */
export function createSlicer() {
  let running: Work<unknown> | undefined;
  let restsUntil = 0;

  return {
    async run<Value>(work: Work<Value>): Promise<Value> {
      running = work;
      restsUntil = 0;
      while (running === work) {
        for (const end = performance.now() + SLICE_MS; performance.now() < end; ) {
          const step = work.next();
          if (step.done) return step.value;
        }
        await nextTask();
        while (performance.now() < restsUntil) {
          await new Promise((resolve) => setTimeout(resolve, restsUntil - performance.now()));
        }
      }
      throw new Error('The work was dropped');
    },

    drop(): void {
      running = undefined;
    },

    rest(milliseconds: number): void {
      restsUntil = performance.now() + milliseconds;
    },
  };
}
