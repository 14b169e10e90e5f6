import { t } from '@lingui/core/macro';
import { useTable } from '../../ui/context.ts';
import { Confirm } from '../../ui/kit/Dialog.tsx';

export function ResignDialog({ onClose }: { onClose: () => void }) {
  const table = useTable();
  function resign() {
    onClose();
    table.play({ type: 'resign' });
  }
  return (
    <Confirm
      title={t`Give up this game?`}
      text={t`It counts as a loss, unless you undo and win it later.`}
      no={t`Keep playing`}
      yes={t`Give up`}
      onYes={resign}
      onClose={onClose}
    />
  );
}
