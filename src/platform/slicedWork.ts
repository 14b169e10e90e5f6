import { nextTask } from '../library/nextTask.ts';
import type { Work } from '../solver/index.ts';

const SLICE_MS = 4;

/** Runs one piece of work at a time, in slices between which the thread hears its messages. */
export function createSlicer() {
  let running: Work<unknown> | undefined;
  let pause: Promise<void> | undefined;
  let resume = () => {};

  function setPaused(isPaused: boolean): void {
    if (!isPaused) resume();
    pause = isPaused ? (pause ?? new Promise((resolve) => (resume = resolve))) : undefined;
  }

  return {
    setPaused,

    async run<Value>(work: Work<Value>): Promise<Value> {
      running = work;
      setPaused(false);
      while (running === work) {
        for (const end = performance.now() + SLICE_MS; performance.now() < end; ) {
          const step = work.next();
          if (step.done) return step.value;
        }
        await nextTask();
        await pause;
      }
      throw new Error('The work was dropped');
    },

    drop(): void {
      running = undefined;
      setPaused(false);
    },
  };
}
