import { t } from '@lingui/core/macro';
import type { ListingState } from '../../library/listing.ts';
import { problemOf, type Unopenable as Status } from '../../library/store.ts';
import type { Action } from '../../play/notices.ts';
import { Actions } from '../kit/buttons.tsx';
import { Placeholder } from '../page/Page.tsx';
import { reloadAction } from '../parts.ts';
import { useObserved, useServices } from '../services.ts';
import { exportRawAction, unopenableText, updateAction } from './faults.ts';

// How a screen gets the player's games, and what it shows in their place.

/** Every game's summary, kept up to date for as long as the screen shows. */
export function useListing(): ListingState & { retry(): void } {
  const { listing } = useServices().library;
  // A second failure shows as the listing's error again.
  return { ...useObserved(listing), retry: () => listing.refresh().catch(() => {}) };
}

/** Stands in for a screen whose games are still being read, or could not be. */
export function StorageWait({ error, retry }: { error?: unknown; retry: () => void }) {
  const services = useServices();
  if (!error) return <Placeholder text={t`Loading…`} busy />;
  const isNewer = problemOf(error) === 'newer';
  return (
    <Placeholder
      text={
        isNewer
          ? t`Your games were saved by a newer version of Gaps. They are untouched: update to see them.`
          : t`Your saved games could not be read, as this browser’s storage is not answering.`
      }
    >
      <button type="button" className="button primary" onClick={isNewer ? services.updates.update : retry}>
        {isNewer ? t`Update` : t`Try again`}
      </button>
      {!isNewer && services.table.survivesReload() && (
        <button type="button" className="button" onClick={reloadAction(services).run}>
          {t`Reload`}
        </button>
      )}
    </Placeholder>
  );
}

/** A stored game that this version cannot show, and what can still be done with it. */
export function Unopenable({ id, status, more = [] }: { id: string; status: Status; more?: readonly Action[] }) {
  const services = useServices();
  const exportRaw = exportRawAction(id, services);
  return (
    <div className="panel">
      <p>{unopenableText(status)}</p>
      <Actions actions={status === 'newer' ? [updateAction(services), exportRaw] : [exportRaw, ...more]} />
    </div>
  );
}
