import { useState } from 'react';
import type { Position } from '../../rules/index.ts';
import { useAnnouncer } from '../common/Announcer.tsx';
import type { Status } from '../common/StatusLine.tsx';
import type { Marks } from './marks.ts';

export interface Remark extends Status {
  readonly marks?: Marks;
}

/** A remark about a position. It goes by itself when the position does. */
export function useVoice(position: Position) {
  const [announcement, announce] = useAnnouncer();
  const [said, setSaid] = useState<{ remark: Remark; position: Position } | null>(null);
  // An undo brings the same position back, and must not bring its remark with it.
  if (said && said.position !== position) setSaid(null);

  function say(remark: Remark | null) {
    setSaid(remark && { remark, position });
    if (remark && remark.tone !== 'quiet') announce(remark.text);
  }

  return { say, announce, announcement, remark: said?.position === position ? said.remark : undefined };
}
