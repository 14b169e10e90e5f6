import { t } from '@lingui/core/macro';
import { Confirm } from '../../ui/kit/Dialog.tsx';

interface Props {
  readonly tool: 'hint' | 'next';
  readonly isRated: boolean;
  readonly onConfirm: () => void;
  readonly onClose: () => void;
}

/** A hint or a skip ends the first try as a miss, which no slip of the finger should do. */
export function GiveUpDialog({ tool, isRated, onConfirm, onClose }: Props) {
  return (
    <Confirm
      title={tool === 'hint' ? t`Take a hint?` : t`Skip this puzzle?`}
      text={
        isRated
          ? t`That counts as a miss, and lowers your rating.`
          : t`That counts as a miss, and this one comes back tomorrow.`
      }
      no={t`Keep trying`}
      yes={tool === 'hint' ? t`Show the hint` : t`Skip it`}
      onYes={onConfirm}
      onClose={onClose}
    />
  );
}
