import { t } from '@lingui/core/macro';
import type { Action } from '../play/notices.ts';
import type { Services } from '../play/services.ts';
import { loadFeatureWords } from '../text/catalogue.ts';

// The parts of the interface that the first board does not need. Until the service worker has stored them they come
// over the network, which may be gone. That must never take a working game away.

export interface Part<Module> {
  /** Missing until it has loaded. */
  module?: Module;
  load(): Promise<Module>;
}

/** Rejects if the app's files cannot be had just now. */
async function reachFiles(): Promise<void> {
  if (!navigator.serviceWorker?.controller) await fetch('./', { method: 'HEAD', cache: 'no-store' });
}

/** The bundler asks for each style sheet only once, so those that fail are asked for again here. */
const failedStyles = new Set<HTMLLinkElement>();
addEventListener(
  'error',
  ({ target }) => target instanceof HTMLLinkElement && target.rel === 'stylesheet' && failedStyles.add(target),
  true,
);

function retryStyle(link: HTMLLinkElement): Promise<unknown> {
  const again = link.cloneNode() as HTMLLinkElement;
  failedStyles.delete(link);
  link.replaceWith(again);
  return new Promise((onload, onerror) => Object.assign(again, { onload, onerror }));
}

export function part<Module>(importModule: () => Promise<Module>, onLoad?: (module: Module) => void): Part<Module> {
  const self: Part<Module> = {
    async load() {
      if (self.module) return self.module;
      // Chromium remembers a failed import until the page is reloaded, so none is tried that is bound to fail.
      await reachFiles();
      await Promise.all([...failedStyles].map(retryStyle));
      const [module] = await Promise.all([importModule(), loadFeatureWords()]);
      self.module = module;
      onLoad?.(module);
      return module;
    },
  };
  return self;
}

export const notLoadedText = (): string =>
  t`This part of Gaps could not be loaded. Check your connection. Your game is safe.`;

const KEY = 'part';

/** A reload without the app's files would end on the browser's error page. */
export const reloadAction = ({ notices }: Services): Action => ({
  label: t`Reload`,
  run: () =>
    reachFiles().then(
      () => location.reload(),
      () =>
        notices.show({
          key: KEY,
          lasts: 'screen',
          tone: 'warning',
          text: t`Gaps cannot reload without a connection. You can play on.`,
        }),
    ),
});

/** Uses a part, at once if it has loaded, or says that it cannot be had and offers to try again. */
export function withPart<Module>(wanted: Part<Module>, services: Services, use: (module: Module) => unknown): void {
  const { notices } = services;
  function onLoaded(module: Module) {
    notices.dismiss(KEY);
    use(module);
  }
  if (wanted.module) return void onLoaded(wanted.module);
  wanted.load().then(onLoaded, () => {
    const actions = [{ label: t`Try again`, run: () => withPart(wanted, services, use) }, reloadAction(services)];
    notices.show({ key: KEY, lasts: 'screen', tone: 'warning', text: notLoadedText(), actions });
  });
}

export const EXPORTING = part(() => import('../features/backup/exporting.ts'));
