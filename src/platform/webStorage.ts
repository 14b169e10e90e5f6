import type { Slot } from '../play/device.ts';

/** A small value in web storage. A browser may refuse that, and the value then lasts for this visit only. */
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
        return true;
      } catch {
        return false;
      }
    },
  };
}
