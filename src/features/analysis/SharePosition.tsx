import { t } from '@lingui/core/macro';
import { formatBoard, formatRules, type Position } from '../../rules/index.ts';
import { setupFrom } from '../../share/index.ts';
import { Dialog } from '../../ui/kit/Dialog.tsx';
import { QrCode } from '../../ui/sharing/QrCode.tsx';
import { linkTo, ShareForm, useWaysToSend } from '../../ui/sharing/ShareForm.tsx';
import { positionFragment } from './opening.ts';

export function SharePosition({ position, onClose }: { position: Position; onClose: () => void }) {
  const setup = setupFrom(position);
  const { forLink, forText } = useWaysToSend(t`A Gaps position`);
  const link = linkTo(positionFragment(setup));
  const text = [formatRules(setup.rules), ...formatBoard(position), ''].join('\n');
  const fileName = 'gaps-position.txt';
  return (
    <Dialog title={t`Share`} onClose={onClose}>
      <div className="dialog-body">
        <ShareForm
          title={t`This position`}
          note={t`The link opens it on the analysis board.`}
          link={link}
          ways={forLink(link)}
        >
          <QrCode link={link} />
        </ShareForm>
        <ShareForm
          title={t`As text`}
          note={t`The rules and the four rows.`}
          fileName={fileName}
          ways={forText(() => text, fileName)}
        >
          <pre className="position-text" translate="no">
            {text}
          </pre>
        </ShareForm>
      </div>
    </Dialog>
  );
}
