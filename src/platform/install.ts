import { observable } from '../library/observable.ts';

interface InstallPromptEvent extends Event {
  prompt(): Promise<unknown>;
}

export const isInstalled = (): boolean =>
  matchMedia('(display-mode: standalone)').matches || Reflect.get(navigator, 'standalone') === true;

// An iPad calls itself a Mac, but no Mac has a touch screen.
const isIos = () =>
  /iPhone|iPad|iPod/.test(navigator.userAgent) ||
  (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);

/** The installed app on iOS starts with storage of its own, and without the browser's games. */
export const isIosApp = (): boolean => isIos() && isInstalled();

/** The address that the page was opened at. The table soon takes a link out of it. */
export const openedAt = location.href;

/** How the app can be installed from here. From a chat app's browser the way leads to the player's own `browser`. */
export const installWay = observable<'prompt' | 'ios' | 'browser' | 'none'>(isIos() && !isInstalled() ? 'ios' : 'none');

let offer: InstallPromptEvent | undefined;
addEventListener('beforeinstallprompt', (event) => {
  event.preventDefault();
  offer = event as InstallPromptEvent;
  installWay.set('prompt');
});
addEventListener('appinstalled', () => installWay.set('none'));

export function promptInstall(): void {
  void offer?.prompt();
  // An offer can be used once. The browser makes another if it is turned down.
  installWay.set('none');
}
