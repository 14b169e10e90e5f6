import { useEffect } from 'react';
import { closeDialogsOnBack } from '../navigation/dialogHistory.ts';

/** A second tap this soon after the first, and this close to it, is taken for a slip. */
export const doubleTapMs = (isSlow: boolean): number => (isSlow ? 1000 : 350);
export const DOUBLE_TAP_PX = 14;

const controlAt = ({ target }: Event): Element | null => (target as Element).closest?.('button, a, label') ?? null;

/** When a tap puts another control under the finger, such as a dialog's button, a double tap must not press that too. */
function ignoreFallThrough(isSlow: boolean, signal: AbortSignal): void {
  let last: { control: Element; click: MouseEvent } | undefined;
  let isIgnoring = false;

  function fallsThrough(press: PointerEvent): boolean {
    if (!last || controlAt(press) === last.control) return false;
    const { timeStamp, clientX, clientY } = last.click;
    return (
      press.timeStamp - timeStamp < doubleTapMs(isSlow) &&
      Math.hypot(press.clientX - clientX, press.clientY - clientY) < DOUBLE_TAP_PX
    );
  }

  function onEvent(event: MouseEvent) {
    if (event.type === 'pointerdown') isIgnoring = fallsThrough(event as PointerEvent);
    // A click without a count comes from a key.
    else if (event.detail === 0) return;
    const control = controlAt(event);
    if (isIgnoring) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === 'click' && control) last = { control, click: event };
  }

  function forget() {
    last = undefined;
  }

  addEventListener('keydown', forget, { capture: true, signal });
  for (const type of ['pointerdown', 'mousedown', 'click'] as const)
    addEventListener(type, onEvent, { capture: true, signal });
}

const FOCUS_CHECK_MS = 100;

/** A button that removes itself would drop the focus to the top of the page. */
function catchLostFocus(signal: AbortSignal): void {
  function refocus() {
    if (document.activeElement !== document.body) return;
    const next = document.querySelector<HTMLElement>('.cell[tabindex="0"]') ?? document.querySelector('h1');
    next?.focus({ preventScroll: true });
  }
  const check = (event: MouseEvent) =>
    document.activeElement === controlAt(event) && setTimeout(refocus, FOCUS_CHECK_MS);
  addEventListener('click', check, { capture: true, signal });
}

/** What must hold for every control on every screen, and for Back. */
export function usePressGuards(isSlow: boolean): void {
  useEffect(() => {
    const stop = new AbortController();
    ignoreFallThrough(isSlow, stop.signal);
    catchLostFocus(stop.signal);
    closeDialogsOnBack(stop.signal);
    return () => stop.abort();
  }, [isSlow]);
}
