import { t } from '@lingui/core/macro';
import { type ReactNode, useEffect } from 'react';
import type { Game } from '../../game/index.ts';
import { playDeal } from '../../play/choosing.ts';
import { StorageWait, useListing } from '../../ui/library/storageStates.tsx';
import { go, href } from '../../ui/navigation/addresses.ts';
import { Page, Placeholder } from '../../ui/page/Page.tsx';
import { useServices } from '../../ui/services.ts';
import { answersIn, isRevealed } from './model/challenges.ts';
import { noteSeenWin } from './model/rivals.ts';

/** Shows a challenge's line only once it can no longer spoil the player's own attempt. */
export function HiddenUntilPlayed({ challenge, children }: { challenge: Game; children: ReactNode }) {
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
