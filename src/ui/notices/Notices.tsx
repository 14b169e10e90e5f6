import './notices.css';
import { t } from '@lingui/core/macro';
import { useEffect } from 'react';
import type { Notice } from '../../play/notices.ts';
import { Actions, IconButton } from '../kit/buttons.tsx';
import { close } from '../kit/icons.ts';
import { useObserved, useServices } from '../services.ts';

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
        <IconButton icon={close} label={t`Dismiss`} onClick={() => dismiss(notice.key)} />
      )}
    </div>
  );
}

export function Notices({ isOnTable }: { isOnTable: boolean }) {
  const notices = useObserved(useServices().notices).filter(({ canWait }) => !(canWait && isOnTable));
  return (
    <aside className="notices" aria-label={t`Notices`} aria-live="polite">
      {notices.map((notice) => (
        <NoticeBar key={notice.key} notice={notice} />
      ))}
    </aside>
  );
}
