import './kit/controls.css';
import './shell/layout.css';
import { usePressGuards } from './kit/pressGuards.ts';
import { Notices } from './notices/Notices.tsx';
import { CurrentScreen, SCREENS } from './screens.tsx';
import { useObserved, useServices, useSettings } from './services.ts';
import { ErrorBoundary } from './shell/ErrorBoundary.tsx';
import { useIncoming } from './shell/useIncoming.ts';
import { useRoute } from './shell/useRoute.ts';

export function App() {
  const route = useRoute(SCREENS);
  const language = useObserved(useServices().language);
  // Screens hold worded remarks, so they start afresh in a new language. Those that change it must keep their focus.
  const wording = route.screen === 'settings' || route.screen === 'setup' ? '' : language;
  useIncoming();
  usePressGuards(useSettings().slowTaps);
  return (
    <>
      <Notices screen={route.screen} />
      <ErrorBoundary key={`${route.screen}/${route.subject}/${wording}`}>
        <CurrentScreen {...route} />
      </ErrorBoundary>
    </>
  );
}
