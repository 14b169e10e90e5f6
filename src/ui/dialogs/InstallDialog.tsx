import { iosInstall } from '../../text/dialogs.ts';
import { Dialog } from '../common/Dialog.tsx';
import type { DialogProps } from './dialogProps.ts';

export function InstallDialog({ onClose }: DialogProps) {
  return (
    <Dialog title={iosInstall.title} onClose={onClose} className="narrow">
      <div className="dialog-body">
        <ol>
          {iosInstall.steps.map((step) => (
            <li key={step}>{step}</li>
          ))}
        </ol>
        <p className="note">{iosInstall.note}</p>
      </div>
    </Dialog>
  );
}
