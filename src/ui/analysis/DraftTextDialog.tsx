import '../kit/forms.css';
import { t } from '@lingui/core/macro';
import { type FormEvent, useId, useState } from 'react';
import { formatBoard, type Position, startOf } from '../../rules/index.ts';
import { readBoards } from '../../share/index.ts';
import { tidy } from '../../share/plainText.ts';
import { readErrorText } from '../../text/readErrors.ts';
import { Dialog } from '../kit/Dialog.tsx';
import { WithCards } from '../kit/Suit.tsx';
import { type Draft, draftOf, positionFrom } from './draft.ts';
import { mendableIn } from './opening.ts';

interface Props {
  readonly draft: Draft;
  readonly onChange: (draft: Draft) => void;
  readonly onClose: () => void;
}

export function DraftTextDialog({ draft, onChange, onClose }: Props) {
  const whole = positionFrom(draft);
  const [text, setText] = useState(whole ? formatBoard(whole).join('\n') : '');
  const [problem, setProblem] = useState('');
  const problemId = useId();

  function take(position: Position) {
    // Cards alone tell the size and the Aces. The other rules stay as they were set.
    const { top, suits } = position.rules;
    const { top: _, ...set } = draft.rules;
    onChange(draftOf(text.includes('=') ? position : { ...position, rules: { ...set, suits, ...(top && { top }) } }));
    onClose();
  }

  function onSubmit(event: FormEvent) {
    event.preventDefault();
    const boards = readBoards(tidy(text));
    if (!boards) return setProblem(t`No board was found. Write four rows of cards.`);
    const position = boards.ok ? startOf(boards.value[0]) : mendableIn(boards.error);
    if (position) take(position);
    else if (!boards.ok) setProblem(readErrorText(boards.error));
  }

  return (
    <Dialog title={t`Type or paste`} className="wide" onClose={onClose}>
      <form onSubmit={onSubmit}>
        <div className="dialog-body">
          <label className="field-label">
            {t`Four rows of cards`}
            <textarea
              className="position-text"
              rows={8}
              translate="no"
              spellCheck={false}
              autoCapitalize="off"
              autoCorrect="off"
              data-autofocus
              value={text}
              aria-invalid={problem !== ''}
              aria-describedby={problemId}
              onChange={({ target }) => setText(target.value)}
            />
          </label>
          <p id={problemId} className={problem ? 'problem' : 'note'} aria-live="polite">
            <WithCards
              text={problem || t`Write each card as its rank and c, d, h or s, and a gap as a dash: qs 10d - 4h`}
            />
          </p>
        </div>
        <footer>
          <button type="button" className="button" onClick={onClose}>
            {t`Cancel`}
          </button>
          <button type="submit" className="button primary">
            {t`Put on the board`}
          </button>
        </footer>
      </form>
    </Dialog>
  );
}
