import { type ReactNode, useLayoutEffect, useState } from 'react';
import { createPortal } from 'react-dom';

/** Puts its children over the board of this screen, and leaves the header and the tools free. */
export function OverBoard({ children }: { children: ReactNode }) {
  const [stage, setStage] = useState<Element | null>(null);
  useLayoutEffect(() => setStage(document.querySelector('.stage')), []);
  return stage && createPortal(children, stage);
}
