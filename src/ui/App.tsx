import './kit/controls.css';
import './shell/layout.css';
import { t } from '@lingui/core/macro';
import { Suspense } from 'react';
import { usePressGuards } from './kit/pressGuards.ts';
import { Notices } from './notices/Notices.tsx';
import { CurrentScreen, SCREENS } from './screens.tsx';
import { ErrorBoundary } from './shell/ErrorBoundary.tsx';
import { Placeholder } from './shell/Page.tsx';
import { useIncoming } from './shell/useIncoming.ts';
import { useRoute } from './shell/useRoute.ts';

export function App() {
  const route = useRoute(SCREENS);
  useIncoming();
  usePressGuards();
  return (
    <>
      <Notices screen={route.screen} />
      <Suspense fallback={<Placeholder text={t`Loading…`} busy />}>
        <ErrorBoundary key={`${route.screen}/${route.subject}`}>
          <CurrentScreen {...route} />
        </ErrorBoundary>
      </Suspense>
    </>
  );
}
