import { t } from '@lingui/core/macro';
import { type ComponentType, useEffect } from 'react';
import { Actions } from './kit/buttons.tsx';
import { useLoaded } from './kit/useLoaded.ts';
import { useServices } from './services.ts';
import { BackToGame, Page, Placeholder } from './shell/Page.tsx';
import { notLoadedText, type Part, part, reloadAction } from './shell/parts.ts';
import type { Route, Screen } from './shell/routes.ts';
import { TableScreen } from './table/TableScreen.tsx';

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

const storedReplay = part(() => import('./replay/StoredReplay.tsx'));

export const SCREENS: Record<Screen, ScreenPart> = {
  table: atStart(TableScreen),
  unknown: atStart(UnknownScreen),
  analysis: part(() => import('./analysis/AnalysisScreen.tsx')),
  history: part(() => import('./history/HistoryScreen.tsx')),
  statistics: part(() => import('./statistics/StatisticsScreen.tsx')),
  replay: storedReplay,
  review: storedReplay,
  shared: part(() => import('./replay/SharedReplay.tsx')),
  solution: part(() => import('./replay/SolutionReplay.tsx')),
  daily: part(() => import('./daily/DailyScreen.tsx')),
  help: part(() => import('./help/HelpScreen.tsx')),
  lesson: part(() => import('./lesson/LessonScreen.tsx')),
  puzzles: part(() => import('./puzzles/PuzzlesScreen.tsx')),
  training: part(() => import('./puzzles/TrainingScreen.tsx')),
  settings: part(() => import('./settings/SettingsScreen.tsx')),
  import: part(() => import('./exchange/ImportScreen.tsx')),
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
