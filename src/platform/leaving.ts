import * as v from 'valibot';
import { type Observable, observable } from '../library/observable.ts';
import type { ImportGuard } from '../play/services.ts';
import type { Table } from '../play/table.ts';
import { slot } from './webStorage.ts';

// What leaving the page would cut short.

const IMPORT_LOCK = 'gaps-import';

const ProgressSchema = v.object({ kind: v.picklist(['restore', 'keep']), stored: v.number(), total: v.number() });

/** The lock tells an import that another tab is still running from one whose tab is gone. Plain http has no locks. */
const withLock = <Value>(mode: LockMode, work: () => Promise<Value>): Promise<Value> =>
  navigator.locks ? navigator.locks.request(IMPORT_LOCK, { mode }, work) : work();

export function createImportGuard(): ImportGuard & { readonly running: Observable<number> } {
  const progress = slot('localStorage', 'import');
  const running = observable(0);
  return {
    running,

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

/** Has the browser ask before the page is left with moves that are kept nowhere, or in the middle of an import. */
export function warnBeforeLeaving(table: Table, imports: Observable<number>): void {
  addEventListener('beforeunload', (event) => {
    if (table.survivesReload() && imports.get() === 0) return;
    event.preventDefault();
    // Chrome asks only for this before version 119.
    event.returnValue = true;
  });
}
