import { controlAt } from './doubleTap.ts';

const FOCUS_CHECK_MS = 100;

/** A button that removes itself would drop the focus to the top of the page. */
export function catchLostFocus(signal: AbortSignal): void {
  function refocus() {
    if (document.activeElement !== document.body) return;
    const next = document.querySelector<HTMLElement>('.cell[tabindex="0"]') ?? document.querySelector('h1');
    next?.focus({ preventScroll: true });
  }
  const check = (event: MouseEvent) =>
    document.activeElement === controlAt(event) && setTimeout(refocus, FOCUS_CHECK_MS);
  addEventListener('click', check, { capture: true, signal });
}
