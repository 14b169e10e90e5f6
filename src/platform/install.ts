import { observable } from '../library/observable.ts';
import type { Install, InstallWay } from '../play/services.ts';

interface InstallPromptEvent extends Event {
  prompt(): Promise<unknown>;
}

const isInstalled = (): boolean =>
  matchMedia('(display-mode: standalone)').matches || Reflect.get(navigator, 'standalone') === true;

// An iPad calls itself a Mac, but no Mac has a touch screen.
const isIos = () =>
  /iPhone|iPad|iPod/.test(navigator.userAgent) ||
  (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);

export const isIosApp = (): boolean => isIos() && isInstalled();

export function createInstall(): Install {
  const way = observable<InstallWay>(isIos() && !isInstalled() ? 'ios' : 'none');
  let offer: InstallPromptEvent | undefined;
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    offer = event as InstallPromptEvent;
    way.set('prompt');
  });
  addEventListener('appinstalled', () => way.set('none'));
  return {
    ...way,
    isIosApp,
    prompt() {
      void offer?.prompt();
      // An offer can be used once. The browser makes another if it is turned down.
      way.set('none');
    },
  };
}
