import { t } from '@lingui/core/macro';
import { formatBoard, formatRules, type Position } from '../../rules/index.ts';
import { setupFrom } from '../../share/index.ts';
import { Dialog } from '../../ui/kit/Dialog.tsx';
import { LinkForm, linkTo, ShareForm, waysForText } from '../../ui/sharing/ShareForm.tsx';
import { positionFragment } from './opening.ts';

export function SharePosition({ position, onClose }: { position: Position; onClose: () => void }) {
  const setup = setupFrom(position);

  const link = linkTo(positionFragment(setup));
  const text = [formatRules(setup.rules), ...formatBoard(position), ''].join('\n');
  const fileName = 'gaps-position.txt';
  return (
    <Dialog title={t`Share`} onClose={onClose}>
      <LinkForm
        subject={t`A Gaps board`}
        title={t`This board`}
        note={t`The link opens it for analysis.`}
        link={link}
        hasQrCode
      />
      <ShareForm
        title={t`As text`}
        note={t`The rules and the four rows.`}
        fileName={fileName}
        ways={waysForText(t`A Gaps board`, () => text, fileName)}
      >
        <pre className="position-text" translate="no">
          {text}
        </pre>
      </ShareForm>
    </Dialog>
  );
}
