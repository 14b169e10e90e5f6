import { t } from '@lingui/core/macro';
import type { Action } from '../kit/buttons.tsx';
import { notices } from './notices.ts';

// Until the service worker has stored the app, its files come over the network, which may be gone.

const warning = { key: 'loading', lasts: 'screen', tone: 'warning' } as const;

export const notLoadedText = (): string =>
  t`This part of Gaps could not be loaded. Check your connection. Your game is safe.`;

/** Without the app's files, a reload would end on the browser's error page. */
function reload(): void {
  if (navigator.onLine || navigator.serviceWorker?.controller) location.reload();
  else notices.show({ ...warning, text: t`Gaps cannot reload without a connection. You can play on.` });
}

export const reloadAction = (): Action => ({ label: t`Reload`, run: reload });

/** A browser remembers a file that failed to load, so only a reload fetches it again. */
export const showNotLoaded = (): void => notices.show({ ...warning, text: notLoadedText(), actions: [reloadAction()] });
