import { t } from '@lingui/core/macro';
import { useState } from 'react';
import type { Game } from '../../game/index.ts';
import { sentences } from '../../text/format.ts';
import { useTable } from '../../ui/context.ts';
import { LinkButton } from '../../ui/kit/buttons.tsx';
import { Dialog } from '../../ui/kit/Dialog.tsx';
import { useListing } from '../../ui/library/storageStates.tsx';
import { href } from '../../ui/navigation/addresses.ts';
import { QrCode, useQrCode } from '../../ui/sharing/QrCode.tsx';
import { LinkForm, LocalNote, linkTo } from '../../ui/sharing/ShareForm.tsx';
import { challengeFragments, useRivals } from '../challenges/useRivals.ts';
import { continueFragment } from './model/continuing.ts';

export function ContinueDialog({ game, onClose }: { game: Game; onClose: () => void }) {
  const [elapsed] = useState(useTable().elapsed);

  const challenges = challengeFragments(useRivals(game));
  const link = linkTo([continueFragment(game, elapsed, useListing().listing?.helpAt(game)), ...challenges].join('&'));
  const hasCode = useQrCode(link) !== undefined;
  return (
    <Dialog title={t`Continue on another device`} className="continue" onClose={onClose}>
      <p>
        {sentences(
          hasCode
            ? t`Point the other device’s camera at the code, or send yourself the link.`
            : t`Send yourself the link.`,
          t`Your game opens at this move.`,
        )}
      </p>
      {hasCode && <QrCode link={link} />}
      <LinkForm
        subject={t`My game of Gaps`}
        title={t`Link for your own devices`}
        note={t`Whoever opens it gets this game as their own. For a friend, use Share.`}
        link={link}
      />
      <p className="note">{t`On an iPhone or iPad it opens in Safari, which offers to copy it for the installed app.`}</p>
      <LocalNote />
      <div className="actions">
        <LinkButton label={t`Send all my progress`} isSmall href={href('import')} />
      </div>
    </Dialog>
  );
}
