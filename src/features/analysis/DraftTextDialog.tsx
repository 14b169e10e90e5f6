import '../../ui/kit/forms.css';
import { t } from '@lingui/core/macro';
import { useId, useState } from 'react';
import { formatBoard } from '../../rules/index.ts';
import { readErrorText } from '../../text/readErrors.ts';
import { Button } from '../../ui/kit/buttons.tsx';
import { Dialog } from '../../ui/kit/Dialog.tsx';
import { WithCards } from '../../ui/kit/Suit.tsx';
import { asItStands, type Draft, emptyCells, positionFrom } from './model/draft.ts';
import { readDraft } from './model/readDraft.ts';

interface Props {
  readonly draft: Draft;
  readonly onChange: (draft: Draft) => void;
  readonly onClose: () => void;
}

export function DraftTextDialog({ draft, onChange, onClose }: Props) {
  const isFilled = positionFrom(draft) || emptyCells(draft).length === 0;
  const [text, setText] = useState(isFilled ? formatBoard(asItStands(draft)).join('\n') : '');
  const [problem, setProblem] = useState('');
  const problemId = useId();

  function onSubmit() {
    const read = readDraft(text, draft);
    if (!read) return setProblem(t`No board was found. Write four rows of cards.`);
    if (!read.ok) return setProblem(readErrorText(read.error));
    onChange(read.value);
    onClose();
  }

  const footer = (
    <>
      <Button label={t`Cancel`} onClick={onClose} />
      <Button label={t`Put on the board`} isPrimary type="submit" />
    </>
  );
  return (
    <Dialog title={t`Type or paste`} className="wide" footer={footer} onSubmit={onSubmit} onClose={onClose}>
      <label className="field-label">
        {t`Four rows of cards`}
        <textarea
          dir="ltr"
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
    </Dialog>
  );
}
