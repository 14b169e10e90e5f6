import { t } from '@lingui/core/macro';
import { type ComponentType, lazy, useState } from 'react';
import { BackToGame, Page } from './shell/Page.tsx';
import { loadPart } from './shell/parts.ts';
import type { Route, Screen } from './shell/routes.ts';
import { TableScreen } from './table/TableScreen.tsx';

type View = ComponentType<Route>;

interface Source {
  /** Missing until its code has loaded. */
  Loaded?: View;
  readonly Lazy: View;
  load(): Promise<unknown>;
}

const atStart = (Loaded: View): Source => ({ Loaded, Lazy: Loaded, load: async () => {} });

function later(loadModule: () => Promise<{ default: View }>): Source {
  async function load() {
    const module = await loadPart(loadModule);
    source.Loaded = module.default;
    return module;
  }
  const source: Source = { Lazy: lazy(load), load };
  return source;
}

function UnknownScreen() {
  return (
    <Page title={t`Page not found`}>
      <BackToGame text={t`Gaps has no page at this address.`} />
    </Page>
  );
}

const storedReplay = later(() => import('./replay/StoredReplay.tsx'));

export const SCREENS: Record<Screen, Source> = {
  table: atStart(TableScreen),
  unknown: atStart(UnknownScreen),
  history: later(() => import('./history/HistoryScreen.tsx')),
  statistics: later(() => import('./statistics/StatisticsScreen.tsx')),
  replay: storedReplay,
  review: storedReplay,
  shared: later(() => import('./replay/SharedReplay.tsx')),
  solution: later(() => import('./replay/SolutionReplay.tsx')),
  daily: later(() => import('./daily/DailyScreen.tsx')),
  help: later(() => import('./help/HelpScreen.tsx')),
  lesson: later(() => import('./lesson/LessonScreen.tsx')),
  settings: later(() => import('./settings/SettingsScreen.tsx')),
  import: later(() => import('./exchange/ImportScreen.tsx')),
};

/** Give it a new key for each screen. `lazy` alone would suspend once even for code that was loaded ahead. */
export function CurrentScreen(route: Route) {
  const [Shown] = useState(() => SCREENS[route.screen].Loaded ?? SCREENS[route.screen].Lazy);
  return <Shown {...route} />;
}

export const isLoaded = (screen: Screen): boolean => SCREENS[screen].Loaded !== undefined;
