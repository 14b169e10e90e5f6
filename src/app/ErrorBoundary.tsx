import { t } from '@lingui/core/macro';
import { Component, type ReactNode } from 'react';
import { currentRoute, go, href } from '../ui/navigation/addresses.ts';
import { EXPORTING, reloadAction, withPart } from '../ui/parts.ts';
import { useServices } from '../ui/services.ts';

/** Plain elements only, as any shared part may be the one that failed. */
function Rescue({ onLeave }: { onLeave: () => void }) {
  const services = useServices();
  const { table } = services;
  const exportGame = () => withPart(EXPORTING, services, ({ exportGames }) => exportGames([table.current()], services));
  const exportAll = () => withPart(EXPORTING, services, ({ exportBackup }) => exportBackup(services));
  return (
    <main className="page placeholder">
      <h1>{t`Something went wrong`}</h1>
      <p role="alert">
        {!table.survivesReload()
          ? t`This screen could not be shown, and your latest moves are not saved. Export them first.`
          : t`This screen could not be shown. Your games are safe.`}
      </p>
      <div className="actions">
        <button type="button" className="button primary" onClick={onLeave}>
          {t`Back to the game`}
        </button>
        <button type="button" className="button" onClick={exportGame}>
          {t`Export this game`}
        </button>
        <button type="button" className="button" onClick={exportAll}>
          {t`Export all games`}
        </button>
        {table.survivesReload() && (
          <button type="button" className="button" onClick={reloadAction(services).run}>
            {t`Reload`}
          </button>
        )}
      </div>
    </main>
  );
}

/** It has no fields, as old Safari needs helper code for those, which the first board would have to fetch. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { failed: boolean }> {
  static getDerivedStateFromError() {
    return { failed: true };
  }

  /** From another screen this gives the boundary a new key. On the table it tries that again. */
  private leave() {
    if (currentRoute().screen === 'table') this.setState({ failed: false });
    else go(href('table'));
  }

  override render() {
    return this.state?.failed ? <Rescue onLeave={() => this.leave()} /> : this.props.children;
  }
}
