import './dialog.css';
import { t } from '@lingui/core/macro';
import { type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { addDialogEntry } from '../navigation/dialogHistory.ts';
import { IconButton } from './buttons.tsx';
import { close } from './icons.ts';

interface Props {
  readonly title: string;
  readonly onClose: () => void;
  readonly className?: string;
  readonly children: ReactNode;
}

/** A modal that is open for as long as it is rendered. The platform traps the focus and gives it back. */
export function Dialog({ title, onClose, className, children }: Props) {
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = element.current as HTMLDialogElement;
    dialog.showModal();
    addDialogEntry();
    dialog.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    // Not every browser knows `closedby`. A press on the backdrop reaches the dialog itself, as its content fills it.
    const closeOnBackdrop = ({ target }: Event) => target === dialog && dialog.close();
    dialog.addEventListener('mousedown', closeOnBackdrop);
    return () => {
      dialog.removeEventListener('mousedown', closeOnBackdrop);
      dialog.close();
    };
  }, []);
  return (
    <dialog
      ref={element}
      className={className}
      aria-labelledby={titleId}
      onClose={({ currentTarget }) => currentTarget.open || onClose()}
    >
      <header>
        <h2 id={titleId}>{title}</h2>
        <IconButton icon={close} label={t`Close`} onClick={onClose} />
      </header>
      {children}
    </dialog>
  );
}
