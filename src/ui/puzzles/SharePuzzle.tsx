import { t } from '@lingui/core/macro';
import type { Puzzle } from '../../puzzles/index.ts';
import { makePuzzleCode } from '../../share/index.ts';
import { QrCode } from '../exchange/QrCode.tsx';
import { linkTo, ShareForm, useWaysToSend } from '../exchange/ShareForm.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import { href } from '../shell/routes.ts';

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
