import '../ui/kit/controls.css';
import '../ui/page/layout.css';
import { usePressGuards } from '../ui/kit/pressGuards.ts';
import { Notices } from '../ui/notices/Notices.tsx';
import { useObserved, useServices, useSettings } from '../ui/services.ts';
import { ErrorBoundary } from './ErrorBoundary.tsx';
import { CurrentScreen, SCREENS } from './screens.tsx';
import { useIncoming } from './useIncoming.ts';
import { useRoute } from './useRoute.ts';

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
