import { isVisible } from './device.ts';
import { settings } from './settings.ts';

/** A board that has not changed for this long was left, and the screen may sleep. */
const IDLE_MS = 10 * 60 * 1000;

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
settings.subscribe(update);
isVisible.subscribe(update);

export function letScreenSleep(): void {
  isInUse = false;
  update();
}

/** It lasts for a while after each call, if the player wants that. */
export function keepScreenAwake(): void {
  clearTimeout(timer);
  timer = setTimeout(letScreenSleep, IDLE_MS);
  isInUse = true;
  update();
}
