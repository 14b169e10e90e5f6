import { Component, type ReactNode } from 'react';
import { common } from '../../text/common.ts';
import { loadExporting } from '../exchange/load.ts';
import { replaceAddress } from '../routes.ts';
import { useServices } from '../services.ts';

function reloadAtTable() {
  replaceAddress('');
  location.reload();
}

/** Plain elements only, as any shared part may be the one that failed. */
function Rescue() {
  const services = useServices();
  const { table, settings, notices } = services;
  const exportGame = async () => (await loadExporting()).downloadUnsaved([table.current()], settings.get(), notices);
  const exportAll = async () => (await loadExporting()).downloadBackup(services);
  return (
    <main className="page placeholder">
      <h1>{common.crashTitle}</h1>
      <p role="alert">{table.saving.getSnapshot().context.problem ? common.crashUnsaved : common.crash}</p>
      <div className="actions">
        <button type="button" className="button primary" onClick={reloadAtTable}>
          {common.toTable}
        </button>
        <button type="button" className="button" onClick={exportGame}>
          {common.exportGame}
        </button>
        <button type="button" className="button" onClick={exportAll}>
          {common.exportAll}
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
