import { useEffect, useEffectEvent, useRef } from 'react';

/** The result is no modal, so that Undo and the menu stay in reach. It takes the focus, and gives way to the board. */
export function useGivingWay(onClose: () => void) {
  const panel = useRef<HTMLElement>(null);
  const giveWay = useEffectEvent(onClose);
  useEffect(() => {
    const element = panel.current as HTMLElement;
    const stop = new AbortController();
    const { signal } = stop;
    const isOnBoard = ({ target }: Event) => Boolean((target as Element).closest?.('.board'));
    element.focus({ preventScroll: true });
    addEventListener('click', (event) => isOnBoard(event) && giveWay(), { signal });
    addEventListener('keyup', (event) => event.key === 'Tab' && isOnBoard(event) && giveWay(), { signal });
    element.addEventListener('keydown', ({ key }) => key === 'Escape' && giveWay(), { signal });
    return () => {
      stop.abort();
      if (document.activeElement === document.body) document.querySelector<HTMLElement>('.cell[tabindex="0"]')?.focus();
    };
  }, []);
  return panel;
}
