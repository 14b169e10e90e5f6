import { observable } from '../library/observable.ts';
import type { Device } from '../play/device.ts';
import { settings } from './settings.ts';
import { slot } from './webStorage.ts';

// theme.css has the same factors, as `--pace`.
const MOTION_SCALES = { slow: 1.8, normal: 1, fast: 0.55, off: 0 };

const isShown = () => document.visibilityState === 'visible';
export const isVisible = observable(isShown());
document.addEventListener('visibilitychange', () => isVisible.set(isShown()));
// Safari may leave a page without a change of visibility.
addEventListener('pagehide', () => isVisible.set(false));
addEventListener('pageshow', ({ persisted }) => persisted && isVisible.set(isShown()));

export const onTouch = (listener: () => void): void => addEventListener('pointerdown', listener, true);

export const device: Device = {
  isVisible,
  motionScale: () => (matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : MOTION_SCALES[settings.get().speed]),
  tabGame: slot('sessionStorage', 'game'),
  journal: slot('localStorage', 'unsaved'),
  deletions: slot('localStorage', 'deleting'),
  pausedClock: slot('localStorage', 'clock'),
};
