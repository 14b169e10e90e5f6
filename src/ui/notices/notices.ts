import { type Observable, observable } from '../../library/observable.ts';
import type { Action } from '../kit/buttons.tsx';

// Messages that belong to no screen. The screens word them, and this keeps them.

export interface Notice {
  /** A notice replaces the one with the same key. */
  readonly key: string;
  readonly text: string;
  readonly tone?: 'warning';
  readonly actions?: readonly Action[];
  /** At the table it is no interruption, and waits for the status line to be free. */
  readonly canWait?: boolean;
  /** 0 to 1. */
  readonly progress?: number;
  /**
   * How long it stays, if not until the player dismisses it. A `moment` floats over the page, `screen` ends with the
   * next screen or deal, and `cause` cannot be dismissed.
   */
  readonly lasts?: 'moment' | 'screen' | 'cause';
  onDismiss?(): void;
}

interface Notices extends Observable<readonly Notice[]> {
  /** A notice that can outlast a change of language comes as a function that words it. */
  show(notice: Notice | (() => Notice)): void;
  reword(): void;
  dismiss(key: string): void;
  endScreen(): void;
}

function createNotices(): Notices {
  const notices = observable<readonly Notice[]>([]);
  const wordings = new Map<string, Notice | (() => Notice)>();
  const worded = (source: Notice | (() => Notice)) => (typeof source === 'function' ? source() : source);
  function remove(isOver: (notice: Notice) => boolean) {
    const over = notices.get().filter(isOver);
    if (over.length > 0) notices.set(notices.get().filter((notice) => !isOver(notice)));
    for (const notice of over) notice.onDismiss?.();
  }
  return {
    ...notices,
    show(source) {
      const notice = worded(source);
      wordings.set(notice.key, source);
      notices.set([...notices.get().filter(({ key }) => key !== notice.key), notice]);
    },
    reword: () => notices.set(notices.get().map((notice) => worded(wordings.get(notice.key) ?? notice))),
    endScreen: () => remove(({ lasts }) => lasts === 'screen'),
    dismiss: (key) => remove((notice) => notice.key === key),
  };
}

export const notices = createNotices();
