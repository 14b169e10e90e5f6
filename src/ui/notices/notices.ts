import { observable } from '../../library/observable.ts';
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
  /** No other screen shows it. */
  readonly isForTable?: boolean;
  /** 0 to 1. */
  readonly progress?: number;
  /**
   * How long it stays, if not until the player dismisses it. A `moment` floats over the page, `screen` ends with the
   * next screen or deal, and `cause` cannot be dismissed.
   */
  readonly lasts?: 'moment' | 'screen' | 'cause';
  /** The player gets no second chance at it, so a screen or deal that follows at once does not end it. */
  readonly isSaidOnce?: boolean;
  onDismiss?(): void;
}

/** How long a notice takes to read. */
export const READING_MS = 5000;

/** A notice that can outlast a change of language comes as a function that words it. */
type Source = Notice | (() => Notice);

const shown = observable<readonly Notice[]>([]);
const sources = new Map<string, Source>();
const shownAt = new Map<string, number>();
const worded = (source: Source) => (typeof source === 'function' ? source() : source);
const isUnread = ({ key, isSaidOnce }: Notice) => isSaidOnce && Date.now() - (shownAt.get(key) ?? 0) < READING_MS;

function remove(isOver: (notice: Notice) => boolean) {
  const over = shown.get().filter(isOver);
  if (over.length > 0) shown.set(shown.get().filter((notice) => !isOver(notice)));
  for (const notice of over) notice.onDismiss?.();
}

export const notices = {
  get: shown.get,
  subscribe: shown.subscribe,
  show(source: Source) {
    const notice = worded(source);
    sources.set(notice.key, source);
    shownAt.set(notice.key, Date.now());
    shown.set([...shown.get().filter(({ key }) => key !== notice.key), notice]);
  },
  reword: () => shown.set(shown.get().map((notice) => worded(sources.get(notice.key) ?? notice))),
  endScreen: () => remove((notice) => notice.lasts === 'screen' && !isUnread(notice)),
  dismiss: (key: string) => remove((notice) => notice.key === key),
};
