import { t } from '@lingui/core/macro';
import { useId, useRef, useState } from 'react';
import type { Listing } from '../../library/listing.ts';
import { type Count, freshStartNotes, freshStartOf, undoFreshStartNotes } from '../../library/marks.ts';
import { shortDate } from '../../text/dates.ts';
import { Button } from '../../ui/kit/buttons.tsx';
import { Dialog } from '../../ui/kit/Dialog.tsx';
import { useMarking } from './useMarking.ts';

type Notes = Pick<Listing, 'notes'>;

/** It is empty unless a fresh start is in force. */
export function freshStartText(notes: Listing['notes'], count: Count): string {
  const start = freshStartOf(notes, count);
  if (start === undefined) return '';
  const date = shortDate(start);
  return count === 'statistics'
    ? t`You started your statistics afresh on ${date}.`
    : t`You started your puzzle rating afresh on ${date}.`;
}

interface ChoiceProps extends Notes {
  readonly count: Count;
  readonly label: string;
  /** Something has been counted since any last fresh start. */
  readonly canStart: boolean;
  /** A fresh start is never dated before this, so that a clock set back cannot keep what came before it. */
  readonly notBefore?: number;
  readonly onFailure: () => void;
}

function Choice({ notes, count, label, canStart, notBefore = 0, onFailure }: ChoiceProps) {
  const mark = useMarking();
  const textId = useId();
  const text = freshStartText(notes, count);
  const section = useRef<HTMLDivElement>(null);
  const storing = (notesFor: typeof freshStartNotes) => async () => {
    // The button is about to go, and the focus must not leave the dialog with it.
    section.current?.focus();
    if (!(await mark(notesFor, count))) onFailure();
  };
  const start = storing((known, subject, now) => freshStartNotes(known, subject, Math.max(now, notBefore)));
  if (!canStart && !text) return null;
  return (
    <div ref={section} className="fresh-start stack" tabIndex={-1}>
      {canStart && <Button label={label} onClick={start} />}
      <div className="row" aria-live="polite">
        {text && <p id={textId}>{text}</p>}
        {text && <Button label={t`Undo`} aria-describedby={textId} onClick={storing(undoFreshStartNotes)} />}
      </div>
    </div>
  );
}

export function FreshStart({ notes, hasGames, lastTurn }: Notes & { hasGames: boolean; lastTurn?: number }) {
  const hasTries = lastTurn !== undefined;
  const [isOpen, setOpen] = useState(false);
  // The warning of a failure would lie under the dialog.
  const close = () => setOpen(false);
  const common = { notes, onFailure: close };
  const isInForce = freshStartText(notes, 'statistics') || freshStartText(notes, 'rating');
  if (!hasGames && !hasTries && !isInForce) return null;
  return (
    <>
      <Button
        label={isInForce ? t`Start afresh, or undo that` : t`Start afresh`}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      />
      {isOpen && (
        <Dialog title={t`Start afresh`} className="narrow" onClose={close}>
          <p>{t`Your wins, records and accuracy, or your puzzle rating, then count from now.`}</p>
          <p>{t`Your games, medals and day streak all stay. You can undo a fresh start here at any time.`}</p>
          <Choice {...common} count="statistics" label={t`Start my statistics afresh`} canStart={hasGames} />
          <Choice
            {...common}
            count="rating"
            label={t`Start my puzzle rating afresh`}
            canStart={hasTries}
            notBefore={lastTurn}
          />
        </Dialog>
      )}
    </>
  );
}
