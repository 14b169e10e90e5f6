import './barControls.css';
import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { keepFitted } from '../kit/fitting.ts';
import { MenuButton } from './Menu.tsx';

/** The buttons at the end of a header. Their number and words vary, so notices are told how much room to leave them. */
export function BarControls({ children }: { children: ReactNode }) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const controls = element.current as HTMLElement;
    const bar = controls.parentElement as HTMLElement;
    const { style } = document.documentElement;
    const observer = new ResizeObserver(() => {
      const room = controls.offsetWidth + Number.parseFloat(getComputedStyle(bar).paddingInlineEnd);
      style.setProperty('--bar-controls', `${Math.ceil(room) + 2}px`);
    });
    observer.observe(controls);
    observer.observe(bar);
    const stopFitting = keepFitted(bar.querySelector('h1'));
    return () => {
      stopFitting?.();
      observer.disconnect();
      style.removeProperty('--bar-controls');
    };
  }, []);
  return (
    <div className="bar-controls row" ref={element}>
      {children}
      <MenuButton />
    </div>
  );
}
