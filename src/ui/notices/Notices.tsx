import './notices.css';
import { plural, t } from '@lingui/core/macro';
import { useEffect, useRef, useState } from 'react';
import { useObserved } from '../context.ts';
import { Actions, Icon, IconButton } from '../kit/buttons.tsx';
import { close, next } from '../kit/icons.ts';
import type { RouteName } from '../navigation/addresses.ts';
import { type Notice, notices, READING_MS } from './notices.ts';

function NoticeBar({ notice, isCovered }: { notice: Notice; isCovered?: boolean }) {
  useEffect(() => {
    const timer = notice.lasts === 'moment' ? setTimeout(notices.dismiss, READING_MS, notice.key) : undefined;
    return () => clearTimeout(timer);
  }, [notice]);
  return (
    <div
      className={notice.lasts === 'moment' ? 'notice brief' : 'notice'}
      data-tone={notice.tone}
      data-covered={isCovered || undefined}
    >
      <div className="notice-body row wrapping">
        <p role={notice.tone === 'warning' ? 'alert' : undefined}>{notice.text}</p>
        {notice.progress !== undefined && <progress aria-label={notice.text} value={notice.progress} />}
        <Actions actions={notice.actions} />
      </div>
      {notice.lasts !== 'moment' && notice.lasts !== 'cause' && (
        <IconButton icon={close} label={t`Dismiss`} onClick={() => notices.dismiss(notice.key)} />
      )}
    </div>
  );
}

/**
 * Over a board, notices take no room. They arrive as a strip on the header, which opens on a tap. Once read and closed
 * they shrink to a badge, so that a warning that stays for a whole game does not hide the header's facts.
 */
function useFolding(notices: readonly Notice[], isOverBoard: boolean) {
  const element = useRef<HTMLElement>(null);
  const [isOpen, setOpen] = useState(false);
  const [read, setRead] = useState<readonly string[]>([]);
  const texts = notices.map(({ text }) => text);
  const canFold = isOverBoard && texts.length > 0;
  // A notice that ends and comes back is news again.
  const stillRead = read.filter((text) => texts.includes(text));
  if (stillRead.length < read.length) setRead(stillRead);
  if (isOpen && !canFold) setOpen(false);

  function toggle() {
    setOpen(!isOpen);
    setRead(texts);
  }

  useEffect(() => {
    if (!isOpen) return;
    const stop = new AbortController();
    function closeOnLeaving(event: Event) {
      const isOutside = !element.current?.contains(event.target as Node);
      // The focus also leaves when a pressed button goes, and the answer to that press is still unread.
      if (isOutside && event.type === 'focusin') setOpen(false);
      else if (isOutside || (event as KeyboardEvent).key === 'Escape') toggle();
    }
    for (const type of ['pointerdown', 'focusin', 'keydown'])
      addEventListener(type, closeOnLeaving, { signal: stop.signal });
    return () => stop.abort();
  });

  const unread = notices.filter(({ text }) => !read.includes(text));
  const folded = unread.length > 0 ? 'strip' : 'badge';
  const candidates = unread.length > 0 ? unread : notices;
  const foremost = candidates.findLast(({ tone }) => tone === 'warning') ?? candidates.at(-1);
  return { element, toggle, foremost, view: canFold ? (isOpen ? 'open' : folded) : undefined };
}

export function Notices({ screen, isOverBoard }: { screen: RouteName; isOverBoard: boolean }) {
  const all = useObserved(notices).filter(({ canWait, isForTable }) => (screen === 'table' ? !canWait : !isForTable));
  const brief = all.filter(({ lasts }) => lasts === 'moment');
  const lasting = all.filter(({ lasts }) => lasts !== 'moment');
  const { element, toggle, foremost, view } = useFolding(lasting, isOverBoard);
  // A notice that is shown again, as at each retry, must not change places under a finger.
  const rows = [...lasting].sort((a, b) => a.key.localeCompare(b.key));
  const count = lasting.length;
  return (
    <aside
      ref={element}
      className="notices"
      aria-label={t`Notices`}
      aria-live="polite"
      data-view={view}
      data-screen={screen}
      data-tone={foremost?.tone}
    >
      {view && (
        <button
          type="button"
          className="notice-toggle"
          aria-label={plural(count, { one: '# notice', other: '# notices' })}
          aria-expanded={view === 'open'}
          onClick={toggle}
        >
          {(count > 1 || view === 'badge') && <b>{count > 1 ? count : '!'}</b>}
          <Icon svg={next} />
        </button>
      )}
      <div className="notice-list">
        {rows.map((notice) => (
          <NoticeBar key={notice.key} notice={notice} isCovered={view === 'strip' && notice !== foremost} />
        ))}
      </div>
      {brief.map((notice) => (
        <NoticeBar key={notice.key} notice={notice} />
      ))}
    </aside>
  );
}
