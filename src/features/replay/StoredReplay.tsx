import { t } from '@lingui/core/macro';
import { use, useCallback } from 'react';
import { isChallenge } from '../../library/identity.ts';
import { openGame } from '../../play/choosing.ts';
import { useLibrary, useTable } from '../../ui/context.ts';
import { Actions, LinkButton } from '../../ui/kit/buttons.tsx';
import { useLoaded } from '../../ui/kit/useLoaded.ts';
import { damagedText, exportRawAction, missingText } from '../../ui/library/faults.ts';
import { StorageWait, Unopenable } from '../../ui/library/storageStates.tsx';
import { CurrentRoute, href } from '../../ui/navigation/addresses.ts';
import { Page } from '../../ui/page/Page.tsx';
import { Placeholder } from '../../ui/page/Placeholder.tsx';
import { HiddenUntilPlayed } from '../challenges/HiddenUntilPlayed.tsx';
import type { Reviews } from '../review/model/reviews.ts';
import { ReplayScreen } from './ReplayScreen.tsx';

/** The replay, or the review, of a game in the library or on the table. */
export default function StoredReplay({ subject: id, reviews }: { subject: string; reviews: Reviews }) {
  const [table, library] = [useTable(), useLibrary()];
  const isReview = use(CurrentRoute).name === 'review';
  const open = useCallback(() => openGame({ table, library }, id), [table, library, id]);
  const { value: opened, error, retry } = useLoaded(open);

  if (opened?.game) {
    const replay = <ReplayScreen game={opened.game} reviews={reviews} startsWithReview={isReview} />;
    return (
      <>
        {opened.status === 'damaged' && (
          <aside className="notice" data-tone="warning" aria-label={t`Replay`}>
            <div className="notice-body row wrapping">
              <p role="alert">{damagedText()}</p>
              <Actions actions={[exportRawAction(library, id)]} />
            </div>
          </aside>
        )}
        {isChallenge(opened.game) ? <HiddenUntilPlayed challenge={opened.game}>{replay}</HiddenUntilPlayed> : replay}
      </>
    );
  }
  return (
    <Page>
      {!opened && <StorageWait error={error} retry={retry} />}
      {(opened?.status === 'newer' || opened?.status === 'unreadable') && <Unopenable id={id} status={opened.status} />}
      {opened?.status === 'missing' && (
        <Placeholder text={missingText()}>
          <LinkButton label={t`Your games`} isPrimary href={href('history')} />
        </Placeholder>
      )}
    </Page>
  );
}
