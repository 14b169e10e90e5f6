import { t } from '@lingui/core/macro';
import { Component, type ReactNode, use } from 'react';
import { useTable } from '../ui/context.ts';
import { Actions, Button } from '../ui/kit/buttons.tsx';
import { CurrentRoute, go, href } from '../ui/navigation/addresses.ts';
import { notLoadedText, reloadAction } from '../ui/notices/reloading.ts';
import { Heading } from '../ui/page/Heading.tsx';
import { BackToGame } from '../ui/page/Placeholder.tsx';
import { exportGames } from '../ui/sharing/files.ts';

/** It keeps to the simplest parts, as a larger one may be what failed. */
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
        <Button label={t`Go to the game`} isPrimary onClick={isTable ? onRetry : () => go(href('table'))} />
        <Button label={t`Export this game`} onClick={() => exportGames([table.current()])} />
        <Button label={t`Export all games`} onClick={onBackUp} />
        {table.survivesReload() && <Button label={t`Reload`} onClick={reloadAction().run} />}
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
