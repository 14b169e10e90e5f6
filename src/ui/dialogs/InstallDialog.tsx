import { t } from '@lingui/core/macro';
import { Dialog } from '../kit/Dialog.tsx';
import type { DialogProps } from './dialogProps.ts';

export function InstallDialog({ onClose }: DialogProps) {
  return (
    <Dialog title={t`Install Gaps`} onClose={onClose} className="narrow">
      <div className="dialog-body">
        <ol>
          <li>{t`Tap the Share button of your browser.`}</li>
          <li>{t`Choose “Add to Home Screen”.`}</li>
          <li>{t`Open Gaps from its new icon.`}</li>
        </ol>
        <p className="note">{t`The installed app works offline and keeps its games apart from the browser’s. To take yours along, save a backup here and restore it there.`}</p>
      </div>
    </Dialog>
  );
}
