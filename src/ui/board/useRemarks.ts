import { useState } from 'react';
import type { Position } from '../../rules/index.ts';
import { type Announcement, useAnnouncer } from '../kit/Announcer.tsx';
import type { Status } from '../kit/StatusLine.tsx';
import type { Marks } from './marks.ts';

export interface Remark extends Status {
  readonly marks?: Marks;
}

export interface Remarks {
  readonly current: Remark | undefined;
  /** Shows a remark and announces it. `null` takes it away. */
  say(remark: Remark | null): void;
  /** For a screen reader only. */
  announce(text: string): void;
  readonly announcement: Announcement;
}

/** What is said about a position. A remark goes by itself when the position does. */
export function useRemarks(position: Position): Remarks {
  const [announcement, announce] = useAnnouncer();
  const [said, setSaid] = useState<{ remark: Remark; position: Position } | null>(null);
  // An undo brings the same position back, and must not bring its remark with it.
  if (said && said.position !== position) setSaid(null);

  function say(remark: Remark | null) {
    setSaid(remark && { remark, position });
    if (remark && remark.tone !== 'quiet') announce(remark.text);
  }

  return { say, announce, announcement, current: said?.position === position ? said.remark : undefined };
}
