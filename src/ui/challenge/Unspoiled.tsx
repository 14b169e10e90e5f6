import { t } from '@lingui/core/macro';
import { type ReactNode, useEffect } from 'react';
import type { Game } from '../../game/index.ts';
import { answersIn, isRevealed } from '../../library/challenges.ts';
import { playDeal } from '../../play/choosing.ts';
import { noteSeenWin } from '../../play/rivals.ts';
import { StorageWait, useListing } from '../library/storageStates.tsx';
import { useServices } from '../services.ts';
import { Page, Placeholder } from '../shell/Page.tsx';
import { go, href } from '../shell/routes.ts';

/** Shows a challenge's line only once it can no longer spoil the player's own attempt. */
export function Unspoiled({ challenge, children }: { challenge: Game; children: ReactNode }) {
  const services = useServices();
  const { listing, error, retry } = useListing();
  const answer = listing && answersIn(listing.games).get(challenge.id);
  const shownFor = isRevealed(answer) ? answer?.id : undefined;
  useEffect(() => {
    // Without storage the replay can still be watched.
    if (shownFor) noteSeenWin(services, challenge, shownFor).catch(() => {});
  }, [services, challenge, shownFor]);
  if (shownFor) return children;
  return (
    <Page title={t`Challenge`}>
      {listing ? (
        <Placeholder text={t`Their game stays hidden until you finish this deal, or give up.`}>
          <button
            type="button"
            className="button primary"
            onClick={() => playDeal(services, challenge).then(() => go(href('table')))}
          >
            {t`Play this deal`}
          </button>
        </Placeholder>
      ) : (
        <StorageWait error={error} retry={retry} />
      )}
    </Page>
  );
}
