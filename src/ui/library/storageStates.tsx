import { t } from '@lingui/core/macro';
import type { ListingState } from '../../library/listing.ts';
import { problemOf, type Unopenable as Status } from '../../library/store.ts';
import { update } from '../../platform/updates.ts';
import { useLibrary, useObserved, useTable } from '../context.ts';
import { type Action, Actions, Button } from '../kit/buttons.tsx';
import { reloadAction } from '../notices/reloading.ts';
import { Loading, Placeholder } from '../page/Placeholder.tsx';
import { exportRawAction, unopenableText, updateAction } from './faults.ts';

// How a screen gets the player's games, and what it shows in their place.

/** Every game's summary, kept up to date for as long as the screen shows. */
export function useListing(): ListingState & { retry(): void } {
  const { listing } = useLibrary();
  // A second failure shows as the listing's error again.
  return { ...useObserved(listing), retry: () => listing.refresh().catch(() => {}) };
}

/** Stands in for a screen whose games are still being read, or could not be. */
export function StorageWait({ error, retry }: { error?: unknown; retry: () => void }) {
  const table = useTable();
  if (!error) return <Loading />;
  const isNewer = problemOf(error) === 'newer';
  return (
    <Placeholder
      text={
        isNewer
          ? t`Your games were saved by a newer version of Gaps. They are untouched: update to see them.`
          : t`Your saved games could not be read, as this browser’s storage is not answering.`
      }
    >
      <Button label={isNewer ? t`Update` : t`Try again`} isPrimary onClick={isNewer ? () => update(table) : retry} />
      {!isNewer && table.survivesReload() && <Button label={t`Reload`} onClick={reloadAction().run} />}
    </Placeholder>
  );
}

/** A stored game that this version cannot show, and what can still be done with it. */
export function Unopenable({ id, status, more = [] }: { id: string; status: Status; more?: readonly Action[] }) {
  const table = useTable();
  const exportRaw = exportRawAction(useLibrary(), id);
  return (
    <div className="panel">
      <p>{unopenableText(status)}</p>
      <Actions actions={status === 'newer' ? [updateAction(table), exportRaw] : [exportRaw, ...more]} />
    </div>
  );
}
