import { problemOf } from '../../../machines/saving.ts';
import { common } from '../../text/common.ts';
import { notices } from '../../text/notices.ts';
import { useServices } from '../services.ts';
import { Placeholder } from './Page.tsx';

/** Stands in for a screen whose games are still being read, or could not be. */
export function StorageWait({ error, retry }: { error?: unknown; retry: () => void }) {
  const { updateNow } = useServices();
  if (!error) return <Placeholder text={common.loading} busy />;
  const isNewer = problemOf(error) === 'newer';
  return (
    <Placeholder text={isNewer ? common.storageNewer : common.storageFailed}>
      <button type="button" className="button primary" onClick={isNewer ? updateNow : retry}>
        {isNewer ? notices.update : common.tryAgain}
      </button>
    </Placeholder>
  );
}
