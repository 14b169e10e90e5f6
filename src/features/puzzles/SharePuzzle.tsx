import { t } from '@lingui/core/macro';
import type { Puzzle } from '../../puzzles/index.ts';
import { makePuzzleCode } from '../../share/index.ts';
import { Dialog } from '../../ui/kit/Dialog.tsx';
import { href } from '../../ui/navigation/addresses.ts';
import { LinkForm, linkTo } from '../../ui/sharing/ShareForm.tsx';

export function SharePuzzle({ puzzle, onClose }: { puzzle: Puzzle; onClose: () => void }) {
  const link = linkTo(href('puzzles', makePuzzleCode(puzzle)).slice(1));
  return (
    <Dialog title={t`Share`} onClose={onClose}>
      <LinkForm
        subject={t`A Gaps puzzle`}
        title={t`This puzzle`}
        note={t`The link opens it at the start, and gives nothing away.`}
        link={link}
        hasQrCode
      />
    </Dialog>
  );
}
