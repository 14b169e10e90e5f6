import { t } from '@lingui/core/macro';
import { useState } from 'react';
import type { Game } from '../../game/index.ts';
import { makeChallengeFragment } from '../../share/index.ts';
import { useTable } from '../../ui/context.ts';
import { Dialog } from '../../ui/kit/Dialog.tsx';
import { useListing } from '../../ui/library/storageStates.tsx';
import { QrCode } from '../../ui/sharing/QrCode.tsx';
import { LinkForm, LocalNote, linkTo } from '../../ui/sharing/ShareForm.tsx';
import { useRivals } from '../challenges/useRivals.ts';
import { continueFragment } from './model/continuing.ts';

export function ContinueDialog({ game, onClose }: { game: Game; onClose: () => void }) {
  const [elapsed] = useState(useTable().elapsed);

  // The challenge that is being played travels along. Its id follows from its code, so it is still kept only once.
  const challenges = useRivals(game)
    .slice(0, 1)
    .map(({ game: theirs, result, name }) => makeChallengeFragment(theirs, result, name));
  const link = linkTo([continueFragment(game, elapsed, useListing().listing?.help), ...challenges].join('&'));
  return (
    <Dialog title={t`Continue on another device`} className="continue" onClose={onClose}>
      <p>{t`Point the other device’s camera at the code, or send yourself the link. Your game opens there at this move, with its time, undos and help.`}</p>
      <QrCode link={link} />
      <LinkForm
        subject={t`My game of Gaps`}
        title={t`Link for your own devices`}
        note={t`Whoever opens it gets this game as their own. For a friend, use Share.`}
        link={link}
      />
      <LocalNote />
    </Dialog>
  );
}
