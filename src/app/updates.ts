import { waitFor } from 'xstate';
import type { SavingActor } from '../../machines/saving.ts';
import { notices as text } from '../text/notices.ts';
import type { Notices } from '../ui/services.ts';

const CHECK_EVERY_MS = 60 * 60 * 1000;

export interface Updates {
  /** Registers the service worker, and offers each new version as it arrives. */
  watch(saving: SavingActor): Promise<void>;
  /** For data from a newer version: fetches that version and switches to it. */
  updateNow(): Promise<void>;
}

export function createUpdates(notices: Notices): Updates {
  let registration: ServiceWorkerRegistration | undefined;
  let saving: SavingActor | undefined;

  /** Only the newer version can write to a newer database, so waiting on that would never end. */
  async function whenSaved() {
    if (!saving) return;
    if (saving.getSnapshot().context.problem) {
      notices.show({ key: 'update', lasts: 'cause', text: text.updateWaits });
    }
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

  const offer = () =>
    notices.show({
      key: 'update',
      canWait: true,
      text: text.updateReady,
      actions: [{ label: text.update, run: accept }],
    });

  return {
    async watch(savingActor) {
      saving = savingActor;
      if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
      let wasControlled = navigator.serviceWorker.controller !== null;
      // The first worker only claims the page. Any later one was accepted, here or in another tab.
      navigator.serviceWorker.addEventListener('controllerchange', () => {
        if (wasControlled) void reloadWhenSaved();
        wasControlled = true;
      });
      const registered = await navigator.serviceWorker.register('./sw.js');
      registration = registered;
      const offerIfWaiting = () => registered.waiting && registered.active && offer();
      const watchInstall = () => registered.installing?.addEventListener('statechange', offerIfWaiting);
      registered.addEventListener('updatefound', watchInstall);
      watchInstall();
      offerIfWaiting();
      const check = () => document.hidden || registered.update().catch(() => {});
      document.addEventListener('visibilitychange', check);
      setInterval(check, CHECK_EVERY_MS);
    },

    async updateNow() {
      await registration?.update().catch(() => {});
      const installing = registration?.installing;
      if (installing) await new Promise((resolve) => installing.addEventListener('statechange', resolve));
      await accept();
    },
  };
}
