import { type ReactNode, useEffect, useRef } from 'react';

/** A screen's heading. It takes the focus, so that a screen reader names each screen as it opens. */
export function Heading({ children }: { children: ReactNode }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  return (
    <h1 ref={heading} tabIndex={-1}>
      {children}
    </h1>
  );
}
