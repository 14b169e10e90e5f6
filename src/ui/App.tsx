import './kit/controls.css';
import './shell/layout.css';
import { usePressGuards } from './kit/pressGuards.ts';
import { Notices } from './notices/Notices.tsx';
import { CurrentScreen, SCREENS } from './screens.tsx';
import { ErrorBoundary } from './shell/ErrorBoundary.tsx';
import { useIncoming } from './shell/useIncoming.ts';
import { useRoute } from './shell/useRoute.ts';

export function App() {
  const route = useRoute(SCREENS);
  useIncoming();
  usePressGuards();
  return (
    <>
      <Notices screen={route.screen} />
      <ErrorBoundary key={`${route.screen}/${route.subject}`}>
        <CurrentScreen {...route} />
      </ErrorBoundary>
    </>
  );
}
