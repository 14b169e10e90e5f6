import type { Workbox } from 'workbox-window';
import { observable } from '../library/observable.ts';
import type { Table } from '../play/table.ts';
import { isVisible } from './device.ts';
import { whenSaved } from './leaving.ts';

const CHECK_EVERY_MS = 60 * 60 * 1000;
const INSTALL_RETRY_MS = 15_000;

/** `waiting`: the update was accepted, and starts as soon as the moves are saved. */
export const updateState = observable<'none' | 'ready' | 'waiting'>('none');

let workbox: Workbox | undefined;
let registration: ServiceWorkerRegistration | undefined;

const whenReady = (table: Table) => whenSaved(table, () => updateState.set('waiting'));

/** Stores the app for offline play, and reports each new version as it arrives. */
export function watchForUpdates(table: Table, Helper: typeof Workbox): void {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  const worker = new Helper('./sw.js');
  workbox = worker;
  worker.addEventListener('waiting', () => updateState.get() === 'none' && updateState.set('ready'));
  // The first worker only claims the page. Any later one was accepted, here or in another tab.
  worker.addEventListener('controlling', ({ isUpdate }) => {
    if (isUpdate || updateState.get() !== 'none') void whenReady(table).then(() => location.reload());
  });

  /** A first install that fails leaves no registration behind, so it is made again. */
  async function refresh() {
    if (registration?.active) await worker.update();
    else registration = await worker.register();
  }
  const check = () => document.hidden || refresh().catch(() => {});
  isVisible.subscribe(check);
  addEventListener('online', check);
  setInterval(check, CHECK_EVERY_MS);
  // A connection can come back without an event, and until the app is stored it cannot start offline.
  setInterval(() => navigator.serviceWorker.controller || check(), INSTALL_RETRY_MS);
  refresh().catch(() => {});
}

/** Switches to the newest version, fetching it first if need be. */
export async function update(table: Table): Promise<void> {
  if (!registration?.waiting) await workbox?.update().catch(() => {});
  const installing = registration?.installing;
  if (installing) await new Promise((resolve) => installing.addEventListener('statechange', resolve));
  await whenReady(table);
  if (!registration?.waiting) return location.reload();
  updateState.set('waiting');
  workbox?.messageSkipWaiting();
}
