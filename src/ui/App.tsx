import './common/controls.css';
import './common/layout.css';
import { type ComponentType, lazy, Suspense } from 'react';
import { common } from '../text/common.ts';
import { ErrorBoundary } from './common/ErrorBoundary.tsx';
import { Notices } from './common/Notices.tsx';
import { BackToGame, Page, Placeholder } from './common/Page.tsx';
import { usePressGuards } from './common/usePressGuards.ts';
import { useIncoming } from './exchange/useIncoming.ts';
import type { Route, Screen } from './routes.ts';
import { LATER_SCREENS } from './screens.ts';
import { TableScreen } from './table/TableScreen.tsx';
import { useRoute } from './useRoute.ts';

function UnknownScreen() {
  return (
    <Page title={common.unknownTitle}>
      <BackToGame text={common.unknown} />
    </Page>
  );
}

const StoredReplay = lazy(LATER_SCREENS.replay);

const SCREENS: Record<Screen, ComponentType<Route>> = {
  table: TableScreen,
  unknown: UnknownScreen,
  replay: StoredReplay,
  review: StoredReplay,
  shared: lazy(LATER_SCREENS.shared),
  solution: lazy(LATER_SCREENS.solution),
  history: lazy(LATER_SCREENS.history),
  statistics: lazy(LATER_SCREENS.statistics),
  daily: lazy(LATER_SCREENS.daily),
  help: lazy(LATER_SCREENS.help),
  lesson: lazy(LATER_SCREENS.lesson),
  settings: lazy(LATER_SCREENS.settings),
  import: lazy(LATER_SCREENS.import),
};

export function App() {
  const route = useRoute();
  const Current = SCREENS[route.screen];
  useIncoming();
  usePressGuards();
  return (
    <>
      <Notices isOnTable={route.screen === 'table'} />
      <Suspense fallback={<Placeholder text={common.loading} busy />}>
        <ErrorBoundary key={`${route.screen}/${route.subject}`}>
          <Current {...route} />
        </ErrorBoundary>
      </Suspense>
    </>
  );
}
