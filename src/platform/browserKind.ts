import InAppSpy from 'inapp-spy';
import { installWay, isInstalled } from './install.ts';

// Browsers that cannot be trusted with the player's progress. Nothing but their name gives them away.

/** The browser inside a chat or social app has storage of its own. An app installed on iOS looks like one. */
export const isInChatApp = !isInstalled() && InAppSpy().isInApp;

if (isInChatApp) installWay.set('browser');

/** Safari erases a site that is left for a week, whatever it answers when asked to keep it. All browsers on iOS are Safari. */
export const isSafariTab = (): boolean =>
  installWay.get() === 'ios' || (!isInstalled() && /Macintosh.*Version\/.*Safari/.test(navigator.userAgent));
