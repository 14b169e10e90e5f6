import { t } from '@lingui/core/macro';
import { Component, type ReactNode, use } from 'react';
import { useTable } from '../ui/context.ts';
import { Actions } from '../ui/kit/buttons.tsx';
import { CurrentRoute, go, href } from '../ui/navigation/addresses.ts';
import { notLoadedText, reloadAction } from '../ui/notices/reloading.ts';
import { Heading } from '../ui/page/Heading.tsx';
import { BackToGame } from '../ui/page/Placeholder.tsx';
import { exportGames } from '../ui/sharing/files.ts';

/** Plain elements only, as any shared part may be the one that failed. */
function Rescue({ onRetry, onBackUp }: { onRetry: () => void; onBackUp: () => void }) {
  const table = useTable();
  const isTable = use(CurrentRoute).name === 'table';
  return (
    <main className="page placeholder">
      <h1>{t`Something went wrong`}</h1>
      <p role="alert">
        {!table.survivesReload()
          ? t`This screen could not be shown, and your latest moves are not saved. Export them first.`
          : t`This screen could not be shown. Your games are safe.`}
      </p>
      <div className="actions">
        <button type="button" className="button primary" onClick={isTable ? onRetry : () => go(href('table'))}>
          {t`Back to the game`}
        </button>
        <button type="button" className="button" onClick={() => exportGames([table.current()])}>
          {t`Export this game`}
        </button>
        <button type="button" className="button" onClick={onBackUp}>
          {t`Export all games`}
        </button>
        {table.survivesReload() && (
          <button type="button" className="button" onClick={reloadAction().run}>
            {t`Reload`}
          </button>
        )}
      </div>
    </main>
  );
}

export class ErrorBoundary extends Component<{ onBackUp: () => void; children: ReactNode }> {
  override state = { failed: false };

  static getDerivedStateFromError() {
    return { failed: true };
  }

  override render() {
    if (!this.state.failed) return this.props.children;
    return <Rescue onRetry={() => this.setState({ failed: false })} onBackUp={this.props.onBackUp} />;
  }
}

/** Stands in for a screen whose code could not be fetched. */
export function NotLoaded() {
  return (
    <main className="page">
      <Heading>{t`Not loaded`}</Heading>
      <BackToGame text={notLoadedText()}>
        <Actions actions={[reloadAction()]} isPlain />
      </BackToGame>
    </main>
  );
}
