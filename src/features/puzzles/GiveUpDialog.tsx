import { t } from '@lingui/core/macro';
import { Dialog } from '../../ui/kit/Dialog.tsx';

interface Props {
  readonly tool: 'hint' | 'next';
  readonly isRated: boolean;
  readonly onConfirm: () => void;
  readonly onClose: () => void;
}

/** A hint or a skip ends the first try as a miss, which no slip of the finger should do. */
export function GiveUpDialog({ tool, isRated, onConfirm, onClose }: Props) {
  return (
    <Dialog title={tool === 'hint' ? t`Take a hint?` : t`Skip this puzzle?`} onClose={onClose} className="narrow">
      <div className="dialog-body">
        <p>
          {isRated
            ? t`That counts as a miss, and lowers your rating.`
            : t`That counts as a miss, and this one comes back tomorrow.`}
        </p>
      </div>
      <footer>
        <button type="button" className="button" data-autofocus onClick={onClose}>
          {t`Keep trying`}
        </button>
        <button type="button" className="button primary" onClick={onConfirm}>
          {tool === 'hint' ? t`Show the hint` : t`Skip it`}
        </button>
      </footer>
    </Dialog>
  );
}
