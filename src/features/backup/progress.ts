import { plural, t } from '@lingui/core/macro';
import * as v from 'valibot';
import type { Library } from '../../library/library.ts';
import type { ImportProgress } from '../../library/store.ts';
import { holdPage, isPageHeld } from '../../platform/leaving.ts';
import { slot } from '../../platform/webStorage.ts';
import { number, sentences } from '../../text/format.ts';
import { go, href } from '../../ui/navigation/addresses.ts';
import { notices } from '../../ui/notices/notices.ts';
import type { Report } from './model/restoring.ts';

// Tells the player how far an import has come: while it runs, when it fails, and after its page was closed.

/** An import has one notice, which each of its steps replaces. */
export const IMPORT_NOTICE = 'import';

const ProgressSchema = v.object({ kind: v.picklist(['restore', 'keep']), stored: v.number(), total: v.number() });

/** The lock tells an import that another tab is still running from one whose tab is gone. Plain http has no locks. */
const withLock = <Value>(mode: LockMode, work: () => Promise<Value>): Promise<Value> =>
  navigator.locks ? navigator.locks.request('gaps-import', { mode }, work) : work();

/** While the work runs, leaving the page asks first. */
const guarded = <Value>(work: () => Promise<Value>): Promise<Value> => holdPage(() => withLock('shared', work));

const showBar = (text: string, progress: number) =>
  notices.show({ key: IMPORT_NOTICE, lasts: 'cause', text, progress });

function cutShortText({ kind, stored, total }: ImportProgress): string {
  const missing = number(total - stored);
  return sentences(
    kind === 'restore' ? t`The restore did not finish.` : t`Not all the games were kept.`,
    stored > 0 &&
      plural(total, { one: `Still missing: ${missing} of # game.`, other: `Still missing: ${missing} of # games.` }),
    t`Open the same file again for the rest: nothing will be doubled.`,
  );
}

/** Storage that fails says so when there is something to store. */
const ignore = () => false;

/** Checking a large backup takes a while, so a restore counts as begun. That never hides an earlier one that was cut off. */
export const whileReading = <Value>(
  library: Library,
  isRestoring: boolean,
  work: (onProgress: (share: number) => void) => Promise<Value>,
): Promise<Value> =>
  guarded(async () => {
    const begin = async (left: unknown) =>
      !left && library.noteImport({ kind: 'restore', stored: 0, total: 0 }).then(() => true);
    const isNoted = isRestoring && (await library.unfinishedImport().then(begin).catch(ignore));
    const value = await work((share) => showBar(t`Checking every move…`, share));
    if (isNoted) await library.noteImport(null).catch(ignore);
    return value;
  });

/** Resolves to nothing if storage failed, which the player has then been told. */
export function whileStoring<Value>(work: (report: Report) => Promise<Value>): Promise<Value | undefined> {
  let last: ImportProgress | undefined;
  return guarded(() =>
    work((progress) => {
      last = progress;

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

/** A migration. Earlier releases noted an import in web storage, with a count that was only a floor. */
async function takeOverNote(library: Library): Promise<void> {
  const earlier = slot('localStorage', 'import');
  const left = earlier.read();
  if (!v.is(ProgressSchema, left)) return;
  await library.noteImport({ ...left, stored: 0 });
  earlier.write(null);
}

export async function reportInterruptedImport(library: Library): Promise<void> {
  await takeOverNote(library).catch(ignore);
  const noted = () => library.unfinishedImport().catch(ignore);
  const left = (await noted()) && (await withLock('exclusive', noted));
  if (!v.is(ProgressSchema, left)) return;
  notices.show(() => ({
    key: IMPORT_NOTICE,
    tone: 'warning',
    text: cutShortText(left),
    actions: location.hash === href('import') ? [] : [{ label: t`Backup and devices`, run: () => go(href('import')) }],
    onDismiss: () => isPageHeld() || library.noteImport(null).catch(ignore),
  }));
}
