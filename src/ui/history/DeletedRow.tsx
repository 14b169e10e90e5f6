import { useEffect, useId, useRef } from 'react';
import { history as text } from '../../text/records.ts';
import type { Deletion } from './deletions.ts';
import type { GameActions } from './useGameActions.ts';

export function DeletedRow({ deletion, actions }: { deletion: Deletion; actions: GameActions }) {
  const undo = useRef<HTMLButtonElement>(null);
  const id = useId();
  useEffect(() => {
    // The Delete button had the focus, and has just gone.
    if (document.activeElement === document.body) undo.current?.focus({ preventScroll: true });
  }, []);
  return (
    <div className="panel deleted" style={{ minHeight: deletion.height }}>
      <p id={id}>{text.removed(deletion.summary?.deal)}</p>
      <button
        ref={undo}
        type="button"
        className="button"
        aria-describedby={id}
        onClick={() => actions.putBack(deletion)}
      >
        {text.putBack}
      </button>
    </div>
  );
}
