import { t } from '@lingui/core/macro';
import { type ReactNode, useEffect } from 'react';
import type { Game } from '../../game/index.ts';
import { playDeal } from '../../play/choosing.ts';
import { useLibrary, useTable } from '../../ui/context.ts';
import { Button } from '../../ui/kit/buttons.tsx';
import { StorageWait, useListing } from '../../ui/library/storageStates.tsx';
import { go, href } from '../../ui/navigation/addresses.ts';
import { Page } from '../../ui/page/Page.tsx';
import { Placeholder } from '../../ui/page/Placeholder.tsx';
import { answersIn, isRevealed } from './model/challenges.ts';
import { noteSeenWin } from './model/rivals.ts';

/** Shows a challenge's line only once it can no longer spoil the player's own attempt. */
export function HiddenUntilPlayed({ challenge, children }: { challenge: Game; children: ReactNode }) {
  const [table, library] = [useTable(), useLibrary()];
  const { listing, error, retry } = useListing();
  const answer = listing && answersIn(listing.games).get(challenge.id);
  const shownFor = isRevealed(answer) ? answer?.id : undefined;
  useEffect(() => {
    // Without storage the replay can still be watched.
    if (shownFor) noteSeenWin({ table, library }, challenge, shownFor).catch(() => {});
  }, [table, library, challenge, shownFor]);
  if (shownFor) return children;
  return (
    <Page title={t`Challenge`}>
      {listing ? (
        <Placeholder text={t`Their game stays hidden until you finish this deal, or give up.`}>
          <Button
            label={t`Play this deal`}
            isPrimary
            onClick={() => playDeal({ table, library }, challenge).then(() => go(href('table')))}
          />
        </Placeholder>
      ) : (
        <StorageWait error={error} retry={retry} />
      )}
    </Page>
  );
}
