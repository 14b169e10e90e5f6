import './dialog.css';
import { t } from '@lingui/core/macro';
import { type FormEvent, type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { addDialogEntry } from '../navigation/dialogHistory.ts';
import { Button, IconButton } from './buttons.tsx';
import { close } from './icons.ts';
import { openDialogs } from './openDialogs.ts';
import { WithCards } from './Suit.tsx';

interface Props {
  readonly title: string;
  readonly onClose: () => void;
  readonly className?: string;
  readonly footer?: ReactNode;
  /** It makes a form of the body and footer. */
  readonly onSubmit?: () => void;
  /** The content brings its own body, which scrolls. */
  readonly isBare?: boolean;
  readonly children: ReactNode;
}

/** A modal that is open for as long as it is rendered. The platform traps the focus and gives it back. */
export function Dialog({ title, onClose, className, footer, onSubmit, isBare, children }: Props) {
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = element.current as HTMLDialogElement;
    dialog.showModal();
    addDialogEntry();
    dialog.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    openDialogs.set(openDialogs.get() + 1);
    return () => {
      dialog.close();
      openDialogs.set(openDialogs.get() - 1);
    };
  }, []);
  const content = (
    <>
      {isBare ? children : <div className="dialog-body stack">{children}</div>}
      {footer && <footer>{footer}</footer>}
    </>
  );
  function submit(event: FormEvent) {
    event.preventDefault();
    onSubmit?.();
  }
  return (
    <dialog
      ref={element}
      className={className}
      aria-labelledby={titleId}
      // Not every browser knows `closedby`. A press on the backdrop reaches the dialog itself, as its content fills it.
      onMouseDown={({ target, currentTarget }) => target === currentTarget && currentTarget.close()}
      onClose={({ currentTarget }) => currentTarget.open || onClose()}
    >
      <header className="row">
        <h2 id={titleId}>{title}</h2>
        <IconButton icon={close} label={t`Close`} onClick={onClose} />
      </header>
      {onSubmit ? (
        <form noValidate onSubmit={submit}>
          {content}
        </form>
      ) : (
        content
      )}
    </dialog>
  );
}

interface ConfirmProps extends Pick<Props, 'title' | 'onClose'> {
  readonly text: string;
  readonly no: string;
  readonly yes: string;
  readonly onYes: () => void;
}

/** Asks before a step that no slip of the finger should take. */
export function Confirm({ title, text, no, yes, onYes, onClose }: ConfirmProps) {
  const footer = (
    <>
      <Button label={no} data-autofocus onClick={onClose} />
      <Button label={yes} isPrimary data-confirms onClick={onYes} />
    </>
  );
  return (
    <Dialog title={title} className="narrow" footer={footer} onClose={onClose}>
      <p>
        <WithCards text={text} />
      </p>
    </Dialog>
  );
}
