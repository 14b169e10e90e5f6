import { type ReactNode, useEffect, useState } from 'react';
import { observable } from '../../library/observable.ts';
import type { Cell, Position } from '../../rules/index.ts';
import { type Announcement, useAnnouncer } from '../kit/Announcer.tsx';
import type { Status } from '../kit/StatusLine.tsx';
import type { Marks } from './marks.ts';

export interface Remark extends Status {
  readonly marks?: Marks;
  /** Drawn over the cards. */
  readonly overlay?: ReactNode;
  /** What a screen reader hears, if that differs: it keeps the game's own rows however the board is turned. If it is empty, nothing is heard. */
  readonly speech?: string;
  /** A card that is spoken of but cannot move yet. A try at it goes on to show how, in place of a refusal. */
  readonly aim?: { readonly cell: Cell; showHow(): void };
  /** It gives the line back after a while, as a warning always does. */
  readonly isPassing?: boolean;
}

export interface Remarks {
  readonly current: Remark | undefined;
  /** Shows a remark and announces it. `null` takes it away. */
  say(remark: Remark | null): void;
  /** For a screen reader only. */
  announce(text: string): void;
  readonly announcement: Announcement;
}

/** A board that is shown for a moment in place of the position `of`, to say what would come of a move. */
export const whatIf = observable<{ of: Position; position: Position; marks: Marks } | null>(null);

const PASSING_MS = 8000;

/** Words a remark that names places, for the board as it is drawn and for a screen reader. */
export const placed = (turned: boolean, words: (turned: boolean) => string): Remark => ({
  text: words(turned),
  speech: words(false),
});

/** What is said about a position. A remark goes by itself when the position does. */
export function useRemarks(position: Position): Remarks {
  const [announcement, announce] = useAnnouncer();
  const [said, setSaid] = useState<{ remark: Remark; position: Position } | null>(null);
  // An undo brings the same position back, and must not bring its remark with it.
  if (said && said.position !== position) setSaid(null);

  useEffect(() => {
    const passes = said?.remark.isPassing || said?.remark.tone === 'warning';
    const timer = passes ? setTimeout(setSaid, PASSING_MS, null) : undefined;
    return () => clearTimeout(timer);
  }, [said]);

  function say(remark: Remark | null) {
    setSaid(remark && { remark, position });
    if (remark && remark.tone !== 'quiet') announce(remark.speech ?? remark.text);
  }

  return { say, announce, announcement, current: said?.position === position ? said.remark : undefined };
}
