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
import { TableScreen } from './table/TableScreen.tsx';
import { useRoute } from './useRoute.ts';

function UnknownScreen() {
  return (
    <Page title={common.unknownTitle}>
      <BackToGame text={common.unknown} />
    </Page>
  );
}

const StoredReplay = lazy(() => import('./replay/StoredReplay.tsx'));

const SCREENS: Record<Screen, ComponentType<Route>> = {
  table: TableScreen,
  unknown: UnknownScreen,
  replay: StoredReplay,
  review: StoredReplay,
  shared: lazy(() => import('./replay/SharedReplay.tsx')),
  solution: lazy(() => import('./replay/SolutionReplay.tsx')),
  history: lazy(() => import('./history/HistoryScreen.tsx')),
  statistics: lazy(() => import('./statistics/StatisticsScreen.tsx')),
  daily: lazy(() => import('./daily/DailyScreen.tsx')),
  help: lazy(() => import('./help/HelpScreen.tsx')),
  lesson: lazy(() => import('./lesson/LessonScreen.tsx')),
  settings: lazy(() => import('./settings/SettingsScreen.tsx')),
  import: lazy(() => import('./exchange/ImportScreen.tsx')),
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
