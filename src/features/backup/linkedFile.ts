import { t } from '@lingui/core/macro';
import * as v from 'valibot';
import { observable } from '../../library/observable.ts';
import { isVisible } from '../../platform/device.ts';
import { askToUse, canKeepFiles, mayUse, writeTo } from '../../platform/fileHandles.ts';
import { slot } from '../../platform/webStorage.ts';
import { quoted } from '../../text/quoting.ts';
import { go, href } from '../../ui/navigation/addresses.ts';
import { notices } from '../../ui/notices/notices.ts';
import { linkTo } from '../../ui/sharing/ShareForm.tsx';
import type { Importers } from './importing.ts';
import { type Agreed, exchange, versionOf } from './model/fileExchange.ts';
import { hasNews, receivedText } from './tallyText.ts';

// Keeps the player's progress merged with a file of their choosing, for as long as the app is open.

/** The file is written at a pause in the play, and looked at this often for the other devices' changes. */
const PAUSE_MS = 15_000;
const NOTICE = 'linked-file';

const AgreedSchema = v.fallback(
  v.optional(v.object({ version: v.string(), state: v.number(), logs: v.number() })),
  undefined,
);

/** `unreadable`: it holds something other than whole progress. `failed`: the file or storage did not answer. */
type Standing = 'working' | 'agreed' | 'not-allowed' | 'unreadable' | 'failed';

export interface LinkedState {
  readonly handle: FileSystemFileHandle;
  readonly standing: Standing;
}

interface FileStore {
  get(): Promise<FileSystemFileHandle | null>;
  set(handle: FileSystemFileHandle | null): Promise<unknown>;
}

export function standingText({ handle, standing }: LinkedState): string {
  const file = quoted(handle.name);
  return {
    working: t`Updating ${file}…`,
    agreed: t`${file} is up to date.`,
    'not-allowed': t`Gaps needs your permission to update ${file}.`,
    unreadable: t`${file} is damaged, or holds something else. It is left as it is.`,
    failed: t`${file} could not be updated. It may have been moved.`,
  }[standing];
}

export type LinkedFile = ReturnType<typeof startLinkedFile>;

export function startLinkedFile({ transfers, table, library, puzzleLogs, settings }: Importers, store: FileStore) {
  const state = observable<LinkedState | null>(null);
  const noted = slot('localStorage', 'linked-file');
  let hasChanged = true;
  /** A file that could not be read is tried again only once it is different. */
  let refusedVersion: string | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function show(handle: FileSystemFileHandle, standing: Standing) {
    const now = state.get();
    if (now?.handle !== handle || now.standing === standing) return;
    state.set({ handle, standing });
    if (standing === 'working') return;
    if (standing === 'agreed') return notices.dismiss(NOTICE);
    const action = () =>
      standing === 'not-allowed' ? { label: t`Allow`, run: allow } : { label: t`More`, run: () => go(href('import')) };
    const text = () => standingText({ handle, standing });
    notices.show(() => ({ key: NOTICE, canWait: true, isForTable: true, text: text(), actions: [action()] }));
  }

  async function merge(handle: FileSystemFileHandle): Promise<Standing> {
    if (!(await mayUse(handle))) return 'not-allowed';
    const last: Agreed | undefined = v.parse(AgreedSchema, noted.read());
    const version = versionOf(await handle.getFile());
    if (version === refusedVersion) return 'unreadable';
    if (version === last?.version && !hasChanged) return 'agreed';
    hasChanged = false;
    const file = { read: () => handle.getFile(), write: (fragment: string) => writeTo(handle, linkTo(fragment)) };
    const outcome = await exchange(transfers, file, last);
    refusedVersion = outcome.ok ? undefined : version;
    if (!outcome.ok) return 'unreadable';
    const { agreed, received } = outcome.value;
    if (state.get()?.handle === handle) noted.write(agreed);
    if (received && hasNews(received)) notices.show({ key: 'arrived', lasts: 'moment', text: receivedText(received) });
    return agreed.version ? 'agreed' : 'working';
  }

  function updateSoon() {
    clearTimeout(timer);
    if (state.get() && isVisible.get()) timer = setTimeout(update, PAUSE_MS);
  }

  async function update() {
    const handle = state.get()?.handle;
    if (!handle) return;
    const standing = await navigator.locks.request('gaps-file', () => merge(handle)).catch(() => 'failed' as const);
    hasChanged ||= standing === 'failed';
    show(handle, standing);
    updateSoon();
  }

  async function allow() {
    const handle = state.get()?.handle;
    if (handle && (await askToUse(handle).catch(() => false))) await update();
  }

  function take(handle: FileSystemFileHandle | null) {
    notices.dismiss(NOTICE);
    refusedVersion = undefined;
    state.set(handle && { handle, standing: 'working' });
    return update();
  }

  function noteChange() {
    hasChanged = true;
    updateSoon();
  }

  table.game.on('played', noteChange);
  library.onChange(noteChange);

  puzzleLogs.subscribe(noteChange);
  settings.subscribe(noteChange);
  isVisible.subscribe(update);
  // Storage that fails has a notice of its own.
  if (canKeepFiles()) store.get().then(take, () => {});

  return {
    get: state.get,
    subscribe: state.subscribe,
    allow,

    /** It rejects if storage fails. */
    async link(handle: FileSystemFileHandle | null) {
      await store.set(handle);
      noted.write(null);
      if (handle) await askToUse(handle).catch(() => false);
      await take(handle);
    },
  };
}
