import { useCallback } from 'react';
import type { Opened } from '../../game/index.ts';
import { notices as noticeText } from '../../text/notices.ts';
import { replay as text } from '../../text/replay.ts';
import { Actions } from '../common/Actions.tsx';
import { Page, Placeholder } from '../common/Page.tsx';
import { StorageWait } from '../common/StorageWait.tsx';
import { useLoaded } from '../common/useLoaded.ts';
import { downloadRawEvents } from '../exchange/exporting.ts';
import { Unopenable } from '../history/Unopenable.tsx';
import { href, type Route } from '../routes.ts';
import { useServices } from '../services.ts';
import { ReplayScreen } from './ReplayScreen.tsx';

/** The replay, or the review, of a game in the library or on the table. */
export default function StoredReplay({ screen, subject: id }: Route) {
  const { library, table, notices } = useServices();
  const open = useCallback(
    async (): Promise<Opened> =>
      table.current().id === id ? { status: 'whole', game: table.current() } : library.open(id),
    [library, table, id],
  );
  const { value: opened, error, retry } = useLoaded(open);

  if (opened?.game) {
    const exportRaw = { label: noticeText.exportRaw, run: () => downloadRawEvents(library, id, notices) };
    return (
      <>
        {opened.status === 'damaged' && (
          <aside className="notice" data-tone="warning" aria-label={text.title}>
            <div className="notice-body">
              <p role="alert">{noticeText.damaged(opened.game.events.length)}</p>
              <Actions actions={[exportRaw]} />
            </div>
          </aside>
        )}
        <ReplayScreen game={opened.game} title={text.title} startsWithReview={screen === 'review'} />
      </>
    );
  }
  return (
    <Page title={text.title}>
      {!opened && <StorageWait error={error} retry={retry} />}
      {(opened?.status === 'newer' || opened?.status === 'unreadable') && <Unopenable id={id} status={opened.status} />}
      {opened?.status === 'missing' && (
        <Placeholder text={text.missing}>
          <a className="button primary" href={href('history')}>
            {text.toHistory}
          </a>
        </Placeholder>
      )}
    </Page>
  );
}
