import { plural, t } from '@lingui/core/macro';
import * as v from 'valibot';
import { holdPage, isPageHeld } from '../../platform/leaving.ts';
import { slot } from '../../platform/webStorage.ts';
import { number, sentences } from '../../text/format.ts';
import { go, href } from '../../ui/navigation/addresses.ts';
import { notices } from '../../ui/notices/notices.ts';
import type { Progress, Report } from './model/restoring.ts';

// Tells the player how far an import has come: while it runs, when it fails, and after its page was closed.

/** An import has one notice, which each of its steps replaces. */
export const IMPORT_NOTICE = 'import';

const ProgressSchema = v.object({ kind: v.picklist(['restore', 'keep']), stored: v.number(), total: v.number() });
const noted = slot('localStorage', 'import');

/** The lock tells an import that another tab is still running from one whose tab is gone. Plain http has no locks. */
const withLock = <Value>(mode: LockMode, work: () => Promise<Value>): Promise<Value> =>
  navigator.locks ? navigator.locks.request('gaps-import', { mode }, work) : work();

/** While the work runs, leaving the page asks first, and the progress that it notes outlives the page. */
function guarded<Value>(work: (note: Report) => Promise<Value>): Promise<Value> {
  let hasNoted = false;
  function note(progress: Progress) {
    hasNoted = true;
    noted.write(progress);
  }
  return holdPage(() => withLock('shared', () => work(note).finally(() => hasNoted && noted.write(null))));
}

const showBar = (text: string, progress: number) =>
  notices.show({ key: IMPORT_NOTICE, lasts: 'cause', text, progress });

/** The count is a floor, as the page may have closed between a write and the note of it. */
function cutShortText({ kind, stored: count, total }: Progress): string {
  const stored = number(count);
  return sentences(
    kind === 'restore' ? t`The restore did not finish.` : t`Not all the games were kept.`,
    count > 0 &&
      plural(total, {
        one: `At least ${stored} of # game is stored.`,
        other: `At least ${stored} of # games are stored.`,
      }),
    t`Open the same file again for the rest: nothing will be doubled.`,
  );
}

export const whileReading = <Value>(
  isRestoring: boolean,
  work: (onProgress: (share: number) => void) => Promise<Value>,
): Promise<Value> =>
  guarded((note) => {
    if (isRestoring) note({ kind: 'restore', stored: 0, total: 0 });
    return work((share) => showBar(t`Checking every move…`, share));
  });

/** Resolves to nothing if storage failed, which the player has then been told. */
export function whileStoring<Value>(work: (report: Report) => Promise<Value>): Promise<Value | undefined> {
  let last: Progress | undefined;
  return guarded((note) =>
    work((progress) => {
      last = progress;
      note(progress);
      showBar(
        progress.kind === 'restore' ? t`Restoring… Keep this page open.` : t`Keeping the games… Keep this page open.`,
        progress.stored / Math.max(1, progress.total),
      );
    }),
  ).catch(() => {
    const text = () =>
      sentences(
        t`Storage is full or not answering, so not everything was stored.`,
        last?.stored ? cutShortText(last) : t`It is safe to try again.`,
      );
    notices.show(() => ({ key: IMPORT_NOTICE, tone: 'warning', text: text() }));
    return undefined;
  });
}

export async function reportInterruptedImport(): Promise<void> {
  const left = noted.read() && (await withLock('exclusive', async () => noted.read()));
  if (!v.is(ProgressSchema, left)) return;
  notices.show(() => ({
    key: IMPORT_NOTICE,
    tone: 'warning',
    text: cutShortText(left),
    actions: location.hash === href('import') ? [] : [{ label: t`Backup and devices`, run: () => go(href('import')) }],
    onDismiss: () => isPageHeld() || noted.write(null),
  }));
}
