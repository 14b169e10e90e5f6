import { t } from '@lingui/core/macro';
import { type ComponentType, useEffect } from 'react';
import { TableScreen } from '../features/table/TableScreen.tsx';
import { Actions } from '../ui/kit/buttons.tsx';
import { useLoaded } from '../ui/kit/useLoaded.ts';
import type { Route, Screen } from '../ui/navigation/addresses.ts';
import { BackToGame, Page, Placeholder } from '../ui/page/Page.tsx';
import { notLoadedText, type Part, part, reloadAction } from '../ui/parts.ts';
import { useServices } from '../ui/services.ts';
import type { LATER_SCREENS } from './laterScreens.ts';

type ScreenPart = Part<{ default: ComponentType<Route> }>;

const atStart = (view: ComponentType<Route>): ScreenPart => ({
  module: { default: view },
  load: async () => ({ default: view }),
});

function UnknownScreen() {
  return (
    <Page title={t`Page not found`}>
      <BackToGame text={t`Gaps has no page at this address.`} />
    </Page>
  );
}

const later = (name: keyof typeof LATER_SCREENS): ScreenPart =>
  part<{ default: ComponentType<Route> }>(async () => (await import('./laterScreens.ts')).LATER_SCREENS[name]());

const storedReplay = later('replay');

export const SCREENS: Record<Screen, ScreenPart> = {
  table: atStart(TableScreen),
  unknown: atStart(UnknownScreen),
  replay: storedReplay,
  review: storedReplay,
  analysis: later('analysis'),
  compare: later('compare'),
  daily: later('daily'),
  help: later('help'),
  history: later('history'),
  import: later('import'),
  invitation: later('invitation'),
  lesson: later('lesson'),
  puzzles: later('puzzles'),
  settings: later('settings'),
  setup: later('setup'),
  shared: later('shared'),
  solution: later('solution'),
  statistics: later('statistics'),
  training: later('training'),
};

function NotLoaded({ retry }: { retry: () => void }) {
  const services = useServices();
  useEffect(() => {
    addEventListener('online', retry);
    return () => removeEventListener('online', retry);
  }, [retry]);
  return (
    <Page title={t`Not loaded`}>
      <BackToGame text={notLoadedText()}>
        <Actions actions={[{ label: t`Try again`, run: retry }, reloadAction(services)]} />
      </BackToGame>
    </Page>
  );
}

export function CurrentScreen(route: Route) {
  const { module, load } = SCREENS[route.screen];
  const { error, retry } = useLoaded(load);
  if (module) return <module.default {...route} />;
  return error ? <NotLoaded retry={retry} /> : <Placeholder text={t`Loading…`} busy />;
}
