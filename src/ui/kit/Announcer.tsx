import { useCallback, useState } from 'react';
import { spoken } from '../../text/cards.ts';

export interface Announcement {
  readonly text: string;
  readonly serial: number;
}

export function useAnnouncer(): [Announcement, (text: string) => void] {
  const [announcement, setAnnouncement] = useState({ text: '', serial: 0 });
  const announce = useCallback((text: string) => setAnnouncement(({ serial }) => ({ text, serial: serial + 1 })), []);
  return [announcement, announce];
}

/** A screen's one live region. Each message is a new node, so the same words twice are spoken twice. */
export function Announcer({ text, serial }: Announcement) {
  return (
    <div className="unseen announcer" role="status">
      <span key={serial}>{spoken(text)}</span>
    </div>
  );
}
