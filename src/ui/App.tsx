import './common/controls.css';
import './common/layout.css';
import { Suspense } from 'react';
import { common } from '../text/common.ts';
import { ErrorBoundary } from './common/ErrorBoundary.tsx';
import { Notices } from './common/Notices.tsx';
import { Placeholder } from './common/Page.tsx';
import { usePressGuards } from './common/usePressGuards.ts';
import { useIncoming } from './exchange/useIncoming.ts';
import { CurrentScreen } from './screens.tsx';
import { useRoute } from './useRoute.ts';

export function App() {
  const route = useRoute();
  useIncoming();
  usePressGuards();
  return (
    <>
      <Notices isOnTable={route.screen === 'table'} />
      <Suspense fallback={<Placeholder text={common.loading} busy />}>
        <ErrorBoundary key={`${route.screen}/${route.subject}`}>
          <CurrentScreen {...route} />
        </ErrorBoundary>
      </Suspense>
    </>
  );
}
