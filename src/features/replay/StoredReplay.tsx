import { t } from '@lingui/core/macro';
import { useCallback } from 'react';
import type { Opened } from '../../library/store.ts';
import { Actions } from '../../ui/kit/buttons.tsx';
import { useLoaded } from '../../ui/kit/useLoaded.ts';
import { damagedText, exportRawAction, missingText } from '../../ui/library/faults.ts';
import { StorageWait, Unopenable } from '../../ui/library/storageStates.tsx';
import { href, type Route } from '../../ui/navigation/addresses.ts';
import { Page, Placeholder } from '../../ui/page/Page.tsx';
import { useServices } from '../../ui/services.ts';
import { HiddenUntilPlayed } from '../challenges/HiddenUntilPlayed.tsx';
import { isChallenge } from '../challenges/model/challenges.ts';
import { ReplayScreen } from './ReplayScreen.tsx';

/** The replay, or the review, of a game in the library or on the table. */
export default function StoredReplay({ screen, subject: id }: Route) {
  const services = useServices();
  const { library, table } = services;
  const open = useCallback(async (): Promise<Opened> => {
    if (table.current().id === id) return { status: 'whole', game: table.current() };
    const opened = await library.open(id);
    // An address keeps working after its game was folded into a duplicate.
    const successor = opened.status === 'missing' && (await library.successorOf(id));
    return successor ? { status: 'whole', game: successor } : opened;
  }, [library, table, id]);
  const { value: opened, error, retry } = useLoaded(open);

  if (opened?.game) {
    const replay = <ReplayScreen game={opened.game} title={t`Replay`} startsWithReview={screen === 'review'} />;
    return (
      <>
        {opened.status === 'damaged' && (
          <aside className="notice" data-tone="warning" aria-label={t`Replay`}>
            <div className="notice-body">
              <p role="alert">{damagedText(opened.game)}</p>
              <Actions actions={[exportRawAction(id, services)]} />
            </div>
          </aside>
        )}
        {isChallenge(opened.game) ? <HiddenUntilPlayed challenge={opened.game}>{replay}</HiddenUntilPlayed> : replay}
      </>
    );
  }
  return (
    <Page title={t`Replay`}>
      {!opened && <StorageWait error={error} retry={retry} />}
      {(opened?.status === 'newer' || opened?.status === 'unreadable') && <Unopenable id={id} status={opened.status} />}
      {opened?.status === 'missing' && (
        <Placeholder text={missingText()}>
          <a className="button primary" href={href('history')}>
            {t`Open the history`}
          </a>
        </Placeholder>
      )}
    </Page>
  );
}
