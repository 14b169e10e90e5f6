import { useEffect, useEffectEvent } from 'react';
import { closeDialogsOnBack } from '../navigation/dialogHistory.ts';

/** A second tap this soon after the first, and this close to it, is taken for a slip. */
export const doubleTapMs = (isSlow: boolean): number => (isSlow ? 1000 : 350);
export const DOUBLE_TAP_PX = 14;

const controlAt = ({ target }: Event): Element | null =>
  (target as Element).closest?.('button, a, label, summary') ?? null;

/** A control inside `data-once` is never meant twice in quick succession. With Slow taps, no control is. */
const actsOnce = ({ target }: Event, isSlow: boolean) =>
  isSlow || Boolean((target as Element).closest?.('[data-once]'));

/** Swallows the second half of a double tap before any control hears of it. */
function ignoreSecondTaps(isSlow: () => boolean, signal: AbortSignal): void {
  let last: { control: Element; click: MouseEvent; wasSlow: boolean } | undefined;
  let isIgnoring = false;

  function isSecondTap(press: MouseEvent): boolean {
    if (!last) return false;
    const { timeStamp, clientX, clientY } = last.click;
    // The first tap may have been on the switch for Slow taps. And nobody reads a question and says yes within a second.
    const isAnswer = [controlAt(press), last.control].some((control) => control?.matches('[data-confirms]'));
    const isSlowTap = last.wasSlow || isSlow() || isAnswer;
    if (press.timeStamp - timeStamp >= doubleTapMs(isSlowTap)) return false;
    if (controlAt(press) === last.control) return actsOnce(press, isSlowTap);
    // The first tap put another control under the finger, such as a dialog's button.
    return Math.hypot(press.clientX - clientX, press.clientY - clientY) < DOUBLE_TAP_PX;
  }

  function onEvent(event: MouseEvent) {
    if (event.type === 'pointerdown') isIgnoring = isSecondTap(event);
    // A click without a count comes from a key.
    else if (event.detail === 0) return;
    const control = controlAt(event);
    if (isIgnoring) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === 'pointerdown') last = undefined;
    else if (event.type === 'click' && control) last ??= { control, click: event, wasSlow: isSlow() };
  }

  function onKey(event: KeyboardEvent) {
    last = undefined;
    if (event.repeat && event.key === 'Enter' && actsOnce(event, isSlow())) event.preventDefault();
  }

  addEventListener('keydown', onKey, { capture: true, signal });
  for (const type of ['pointerdown', 'mousedown', 'click'] as const)
    addEventListener(type, onEvent, { capture: true, signal });
}

const FOCUS_CHECK_MS = 100;

/** A button that removes itself would drop the focus to the top of the page. */
function catchLostFocus(signal: AbortSignal): void {
  function refocus(actions?: Element | null) {
    const cell = document.querySelector<HTMLElement>('.cell[tabindex="0"]');
    for (const next of [cell, actions?.querySelector('button'), document.querySelector('h1')])
      if (document.activeElement === document.body) next?.focus({ preventScroll: true });
  }
  function check(event: MouseEvent) {
    const control = controlAt(event);
    if (document.activeElement === control) setTimeout(refocus, FOCUS_CHECK_MS, control?.closest('.actions'));
  }
  addEventListener('click', check, { capture: true, signal });
}

/** What must hold for every control on every screen, and for Back. */
export function usePressGuards(isSlow: boolean): void {
  const isSlowNow = useEffectEvent(() => isSlow);
  useEffect(() => {
    const stop = new AbortController();
    ignoreSecondTaps(() => isSlowNow(), stop.signal);
    catchLostFocus(stop.signal);
    closeDialogsOnBack(stop.signal);
    return () => stop.abort();
  }, []);
}
