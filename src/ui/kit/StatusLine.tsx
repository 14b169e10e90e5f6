import './statusLine.css';
import { useLayoutEffect, useRef } from 'react';
import type { Action } from '../../play/notices.ts';
import { Actions } from './buttons.tsx';
import { WithCards } from './Suit.tsx';

export interface Status {
  readonly text: string;
  readonly tone?: 'quiet' | 'warning' | 'good' | 'hint';
  readonly actions?: readonly Action[];
}

const SMALLEST_TEXT_PX = 11;

/** Gives the line the largest text that fits it, up to the size that its styles ask for. */
function fitText(line: HTMLElement): void {
  const text = line.firstElementChild as HTMLElement;
  const spills = () =>
    text.scrollWidth > text.clientWidth || [...line.children].some((part) => part.scrollHeight > line.clientHeight + 1);
  line.style.fontSize = '';
  let size = Math.ceil(Number.parseFloat(getComputedStyle(line).fontSize));
  while (size > SMALLEST_TEXT_PX && spills()) line.style.fontSize = `${--size}px`;
}

/** The line under a board. It has a place of its own and a fixed height, so that no message hides or moves a card. */
export function StatusLine({ text, tone, actions = [], isPlain }: Status & { isPlain?: boolean }) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const line = element.current as HTMLElement;
    // An observer first reports between layout and paint, so measuring there costs a move no layout of its own.
    const sizes = new ResizeObserver(() => fitText(line));
    // The words are watched in the page, as the browser's translation changes them too.
    const words = new MutationObserver(() => {
      sizes.disconnect();
      sizes.observe(line);
    });
    sizes.observe(line);
    words.observe(line, { subtree: true, childList: true, characterData: true });
    return () => {
      sizes.disconnect();
      words.disconnect();
    };
  }, []);
  return (
    <div className={actions.length > 0 ? 'status with-actions' : 'status'} data-tone={tone} ref={element}>
      <p>
        <WithCards text={text} />
      </p>
      <Actions actions={actions} isPlain={isPlain} />
    </div>
  );
}
