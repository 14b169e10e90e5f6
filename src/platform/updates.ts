import { observable } from '../library/observable.ts';
import type { Table } from '../play/table.ts';
import { isVisible } from './device.ts';
import { whenSaved } from './leaving.ts';

const CHECK_EVERY_MS = 60 * 60 * 1000;
const INSTALL_RETRY_MS = 15_000;

/** `waiting`: the update was accepted, and starts as soon as the moves are saved. */
export const updateState = observable<'none' | 'ready' | 'waiting'>('none');

let registration: ServiceWorkerRegistration | undefined;

const whenReady = (table: Table) => whenSaved(table, () => updateState.set('waiting'));

/** Stores the app for offline play, and reports each new version as it arrives. */
export function watchForUpdates(table: Table): void {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  const { serviceWorker } = navigator;
  // The first worker only claims the page. Any later one was accepted, here or in another tab.
  let isControlled = serviceWorker.controller !== null;
  serviceWorker.addEventListener('controllerchange', () => {
    if (isControlled || updateState.get() !== 'none') void whenReady(table).then(() => location.reload());
    isControlled = true;
  });

  function noteWaiting() {
    if (registration?.active && registration.waiting && updateState.get() === 'none') updateState.set('ready');
    registration?.installing?.addEventListener('statechange', noteWaiting);
  }

  /** A first install that fails leaves no registration behind, so it is made again. */
  async function refresh() {
    if (registration?.active) return void (await registration.update());
    registration = await serviceWorker.register('./sw.js');
    registration.addEventListener('updatefound', noteWaiting);
    noteWaiting();
  }
  const check = () => document.hidden || refresh().catch(() => {});
  isVisible.subscribe(check);
  addEventListener('online', check);
  setInterval(check, CHECK_EVERY_MS);
  // A connection can come back without an event, and until the app is stored it cannot start offline.
  setInterval(() => serviceWorker.controller || check(), INSTALL_RETRY_MS);
  refresh().catch(() => {});
}

/** Switches to the newest version, fetching it first if need be. */
export async function update(table: Table): Promise<void> {
  if (!registration?.waiting) await registration?.update().catch(() => {});
  const installing = registration?.installing;
  if (installing) await new Promise((resolve) => installing.addEventListener('statechange', resolve));
  await whenReady(table);
  if (!registration?.waiting) return location.reload();
  updateState.set('waiting');
  registration.waiting.postMessage({ type: 'SKIP_WAITING' });
}
