import type { Slot } from '../play/device.ts';

/** A small value in web storage. Nothing kept here is needed to rebuild a game, so failing quietly is right. */
export function slot(area: 'localStorage' | 'sessionStorage', name: string): Slot & { readonly key: string } {
  const key = `gaps.${name}`;
  return {
    key,
    read() {
      try {
        return JSON.parse(window[area].getItem(key) ?? 'null');
      } catch {
        return null;
      }
    },
    write(value) {
      try {
        window[area].setItem(key, JSON.stringify(value));
      } catch {
        // The value lasts for this visit only.
      }
    },
  };
}
