import { t } from '@lingui/core/macro';
import type { Puzzle } from '../../puzzles/index.ts';
import { makePuzzleCode } from '../../share/index.ts';
import { Dialog } from '../../ui/kit/Dialog.tsx';
import { href } from '../../ui/navigation/addresses.ts';
import { QrCode } from '../../ui/sharing/QrCode.tsx';
import { linkTo, ShareForm, useWaysToSend } from '../../ui/sharing/ShareForm.tsx';

export function SharePuzzle({ puzzle, onClose }: { puzzle: Puzzle; onClose: () => void }) {
  const { forLink } = useWaysToSend(t`A Gaps puzzle`);
  const link = linkTo(href('puzzles', makePuzzleCode(puzzle)).slice(1));
  return (
    <Dialog title={t`Share`} onClose={onClose}>
      <div className="dialog-body">
        <ShareForm
          title={t`This puzzle`}
          note={t`The link opens it at the start, and gives nothing away.`}
          link={link}
          ways={forLink(link)}
        >
          <QrCode link={link} />
        </ShareForm>
      </div>
    </Dialog>
  );
}
