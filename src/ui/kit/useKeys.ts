import { useEffect, useEffectEvent } from 'react';

const isTyping = (target: EventTarget | null) =>
  target instanceof HTMLElement && target.matches('input:not([type=range], [type=radio]), textarea, select');

/** Hears keys anywhere on the screen, except in a field or a dialog. `onKey` returns whether it used the key. */
export function useKeys(onKey: (event: KeyboardEvent) => boolean): void {
  const listener = useEffectEvent((event: KeyboardEvent) => {
    if (event.defaultPrevented || event.altKey || isTyping(event.target)) return;
    if (!document.querySelector('dialog[open]') && onKey(event)) event.preventDefault();
  });
  useEffect(() => {
    const listen = (event: KeyboardEvent) => listener(event);
    addEventListener('keydown', listen);
    return () => removeEventListener('keydown', listen);
  }, []);
}

export const hasCommandKey = (event: KeyboardEvent): boolean => event.ctrlKey || event.metaKey;

/** A key as a capital Latin letter, a digit or a sign. Where the layout has none, it is the key's place that counts. */
export function latinKey({ key, code, shiftKey }: KeyboardEvent): string {
  if (key.length > 1 || /[a-z\d/?]/i.test(key)) return key.length > 1 ? key : key.toUpperCase();
  const isLetter = /[\p{L}\p{M}]/u.test(key);
  if (code.startsWith('Key') && isLetter) return code.slice(3);
  if (code.startsWith('Digit') && (!shiftKey || /\p{Nd}/u.test(key))) return code.slice(5);
  if (code === 'Slash') return shiftKey ? '?' : '/';
  return key;
}
