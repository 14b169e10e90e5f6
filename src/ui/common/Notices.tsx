import './notices.css';
import { useEffect } from 'react';
import { notices as text } from '../../text/notices.ts';
import { type Notice, useObserved, useServices } from '../services.ts';
import { Actions } from './Actions.tsx';
import { IconButton } from './IconButton.tsx';
import { close } from './icons.ts';

const BRIEF_MS = 5000;

function NoticeBar({ notice }: { notice: Notice }) {
  const { dismiss } = useServices().notices;
  useEffect(() => {
    const timer = notice.lasts === 'moment' ? setTimeout(dismiss, BRIEF_MS, notice.key) : undefined;
    return () => clearTimeout(timer);
  }, [notice, dismiss]);
  return (
    <div className={notice.lasts === 'moment' ? 'notice brief' : 'notice'} data-tone={notice.tone}>
      <div className="notice-body">
        <p role={notice.tone === 'warning' ? 'alert' : undefined}>{notice.text}</p>
        {notice.progress !== undefined && <progress aria-label={notice.text} value={notice.progress} />}
        <Actions actions={notice.actions} />
      </div>
      {notice.lasts !== 'moment' && notice.lasts !== 'cause' && (
        <IconButton icon={close} label={text.dismiss} onClick={() => dismiss(notice.key)} />
      )}
    </div>
  );
}

export function Notices({ isOnTable }: { isOnTable: boolean }) {
  const notices = useObserved(useServices().notices).filter(({ canWait }) => !(canWait && isOnTable));
  return (
    <aside className="notices" aria-label={text.region} aria-live="polite">
      {notices.map((notice) => (
        <NoticeBar key={notice.key} notice={notice} />
      ))}
    </aside>
  );
}
