import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Game } from '../../game/index.ts';
import { bestAt } from '../../library/bests.ts';
import { useLibrary, useTable } from '../../ui/context.ts';
import { Button } from '../../ui/kit/buttons.tsx';
import { StorageWait, useListing } from '../../ui/library/storageStates.tsx';
import { Page } from '../../ui/page/Page.tsx';
import { Placeholder } from '../../ui/page/Placeholder.tsx';
import { playChallenge } from './arriving.ts';
import { isRevealed } from './model/challenges.ts';

/** Shows a challenge's line only once it can no longer spoil the player's own attempt. */
export function HiddenUntilPlayed({ challenge, children }: { challenge: Game; children: ReactNode }) {
  const [table, library] = [useTable(), useLibrary()];
  const { listing, error, retry } = useListing();
  if (listing && isRevealed(bestAt(challenge, listing.games))) return children;
  return (
    <Page title={t`Challenge`}>
      {listing ? (
        <Placeholder text={t`Their game stays hidden until you finish this deal, or give up.`}>
          <Button label={t`Play this deal`} isPrimary onClick={() => playChallenge({ table, library }, challenge)} />
        </Placeholder>
      ) : (
        <StorageWait error={error} retry={retry} />
      )}
    </Page>
  );
}
