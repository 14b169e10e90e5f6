import * as v from 'valibot';
import { holdPage, isPageHeld } from '../../platform/leaving.ts';
import { slot } from '../../platform/webStorage.ts';

const IMPORT_LOCK = 'gaps-import';

const ProgressSchema = v.object({ kind: v.picklist(['restore', 'keep']), stored: v.number(), total: v.number() });

/** The lock tells an import that another tab is still running from one whose tab is gone. Plain http has no locks. */
const withLock = <Value>(mode: LockMode, work: () => Promise<Value>): Promise<Value> =>
  navigator.locks ? navigator.locks.request(IMPORT_LOCK, { mode }, work) : work();

export type ImportProgress = v.InferOutput<typeof ProgressSchema>;

const progress = slot('localStorage', 'import');

/** Keeps an import from being cut short without the player knowing. */
export const importGuard = {
  /** While the work runs, leaving the page asks first, and the progress it reports outlives the page. */
  during<Value>(work: (report: (latest: ImportProgress) => void) => Promise<Value>): Promise<Value> {
    let hasReported = false;
    function report(latest: ImportProgress) {
      hasReported = true;
      progress.write(latest);
    }
    return holdPage(() => withLock('shared', () => work(report).finally(() => hasReported && progress.write(null))));
  },

  /** How far an import had come when its page was closed. */
  async interrupted(): Promise<ImportProgress | undefined> {
    const left = progress.read() && (await withLock('exclusive', async () => progress.read()));
    return v.is(ProgressSchema, left) ? left : undefined;
  },

  forget: () => isPageHeld() || progress.write(null),
};
