import { t } from '@lingui/core/macro';
import { Component, type ReactNode } from 'react';
import { useServices } from '../services.ts';
import { loadExporting } from './parts.ts';
import { replaceAddress } from './routes.ts';

function reloadAtTable() {
  replaceAddress('');
  location.reload();
}

/** Plain elements only, as any shared part may be the one that failed. */
function Rescue() {
  const services = useServices();
  const { table } = services;
  const exportGame = async () => (await loadExporting()).exportGames([table.current()], services);
  const exportAll = async () => (await loadExporting()).exportBackup(services);
  return (
    <main className="page placeholder">
      <h1>{t`Something went wrong`}</h1>
      <p role="alert">
        {table.saving.getSnapshot().context.problem
          ? t`This screen could not be shown, and your latest moves are not saved. Export them first.`
          : t`This screen could not be shown. Your games are safe.`}
      </p>
      <div className="actions">
        <button type="button" className="button primary" onClick={reloadAtTable}>
          {t`Back to the game`}
        </button>
        <button type="button" className="button" onClick={exportGame}>
          {t`Export this game`}
        </button>
        <button type="button" className="button" onClick={exportAll}>
          {t`Export all games`}
        </button>
      </div>
    </main>
  );
}

export class ErrorBoundary extends Component<{ children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError() {
    return { failed: true };
  }

  override render() {
    return this.state.failed ? <Rescue /> : this.props.children;
  }
}
