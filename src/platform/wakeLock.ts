import type { Device, SettingsStore } from '../play/device.ts';
import type { WakeLock } from '../play/services.ts';

/** A board that has not changed for this long was left, and the screen may sleep. */
const IDLE_MS = 10 * 60 * 1000;

export function createWakeLock(settings: SettingsStore, { isVisible }: Device): WakeLock {
  let isInUse = false;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let lock: Promise<WakeLockSentinel | undefined> | undefined;

  // The browser lets go of a hidden page's lock, and may refuse one to save the battery.
  function update() {
    if (isInUse && isVisible.get() && settings.get().keepAwake) {
      lock ??= navigator.wakeLock?.request('screen').catch(() => (lock = undefined));
    } else {
      void lock?.then((sentinel) => sentinel?.release());
      lock = undefined;
    }
  }

  function release() {
    isInUse = false;
    update();
  }

  settings.subscribe(update);
  isVisible.subscribe(update);
  return {
    release,
    renew() {
      clearTimeout(timer);
      timer = setTimeout(release, IDLE_MS);
      isInUse = true;
      update();
    },
  };
}
