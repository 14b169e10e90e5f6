import { waitFor } from 'xstate';
import type { SavingActor } from '../../machines/saving.ts';
import { type Observable, observable } from '../library/observable.ts';
import type { UpdateState, Updates } from '../play/services.ts';

const CHECK_EVERY_MS = 60 * 60 * 1000;
const INSTALL_RETRY_MS = 15_000;

/** `watch` registers the service worker, and reports each new version as it arrives. */
export function createUpdates(saving: SavingActor, imports: Observable<number>): Updates & { watch(): void } {
  const state = observable<UpdateState>('none');
  let registration: ServiceWorkerRegistration | undefined;

  /** Only the newer version can write to a newer database, so waiting on that would never end. */
  async function whenSaved() {
    if (saving.getSnapshot().context.problem || imports.get() > 0) state.set('waiting');
    while (imports.get() > 0) await new Promise<void>((resolve) => imports.subscribe(resolve));
    await waitFor(saving, ({ context }) => context.queue.length === 0 || context.problem === 'newer');
  }

  async function reloadWhenSaved() {
    await whenSaved();
    location.reload();
  }

  async function accept() {
    await whenSaved();
    if (registration?.waiting) registration.waiting.postMessage({ type: 'SKIP_WAITING' });
    else location.reload();
  }

  const offerIfWaiting = () =>
    registration?.waiting && registration.active && state.get() !== 'waiting' && state.set('ready');
  const watchInstall = () => registration?.installing?.addEventListener('statechange', offerIfWaiting);

  /** A first install that fails leaves no registration behind, so it is made again. */
  async function refresh() {
    if (registration?.active) return void (await registration.update());
    registration = await navigator.serviceWorker.register('./sw.js');
    registration.addEventListener('updatefound', watchInstall);
    watchInstall();
    offerIfWaiting();
  }

  return {
    ...state,

    watch() {
      if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
      let wasControlled = navigator.serviceWorker.controller !== null;
      // The first worker only claims the page. Any later one was accepted, here or in another tab.
      navigator.serviceWorker.addEventListener('controllerchange', () => {
        if (wasControlled) void reloadWhenSaved();
        wasControlled = true;
      });
      const check = () => document.hidden || refresh().catch(() => {});
      document.addEventListener('visibilitychange', check);
      addEventListener('online', check);
      setInterval(check, CHECK_EVERY_MS);
      // A connection can come back without an event, and until the app is stored it cannot start offline.
      setInterval(() => navigator.serviceWorker.controller || check(), INSTALL_RETRY_MS);
      refresh().catch(() => {});
    },

    async update() {
      if (!registration?.waiting) await registration?.update().catch(() => {});
      const installing = registration?.installing;
      if (installing) await new Promise((resolve) => installing.addEventListener('statechange', resolve));
      await accept();
    },
  };
}
