import * as v from 'valibot';
import type { Observable } from '../../library/observable.ts';
import { slot } from '../../platform/webStorage.ts';
import type { ImportGuard } from '../../play/services.ts';

const IMPORT_LOCK = 'gaps-import';

const ProgressSchema = v.object({ kind: v.picklist(['restore', 'keep']), stored: v.number(), total: v.number() });

/** The lock tells an import that another tab is still running from one whose tab is gone. Plain http has no locks. */
const withLock = <Value>(mode: LockMode, work: () => Promise<Value>): Promise<Value> =>
  navigator.locks ? navigator.locks.request(IMPORT_LOCK, { mode }, work) : work();

/** `running` counts the imports under way, which leaving the page and updating both wait for. */
export function createImportGuard(running: Observable<number> & { set(count: number): void }): ImportGuard {
  const progress = slot('localStorage', 'import');
  return {
    async during(work) {
      let hasReported = false;
      running.set(running.get() + 1);
      try {
        return await withLock('shared', () =>
          work((latest) => {
            hasReported = true;
            progress.write(latest);
          }).finally(() => hasReported && progress.write(null)),
        );
      } finally {
        running.set(running.get() - 1);
      }
    },

    async interrupted() {
      const left = progress.read() && (await withLock('exclusive', async () => progress.read()));
      return v.is(ProgressSchema, left) ? left : undefined;
    },

    forget: () => running.get() === 0 && progress.write(null),
  };
}
