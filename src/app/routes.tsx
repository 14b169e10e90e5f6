import { t } from '@lingui/core/macro';
import { type ComponentType, lazy, type ReactNode, use } from 'react';
import { matchRoute, type Parser } from 'wouter';
import { TableScreen } from '../features/table/TableScreen.tsx';
import { useObserved } from '../ui/context.ts';
import type { Place, RouteName } from '../ui/navigation/addresses.ts';
import { NotLoaded } from './ErrorBoundary.tsx';
import type { Features } from './features.ts';
import type { FeatureLoader } from './loader.ts';

interface ScreenProps {
  /** A game's id, a series of puzzles, or the whole fragment of a link. */
  readonly subject: string;
  readonly loader: FeatureLoader;
}

interface Route {
  readonly title: () => string;
  readonly screen: (props: ScreenProps) => ReactNode;
  /** By default it is `/name`, with a subject after it or not. */
  readonly path?: RegExp;
  /** The place that it is, or else the one that it lies under, which by default is the table. */
  readonly place?: Place;
  readonly under?: Place;
  /** Notices take no room from a board. */
  readonly hasBoard?: boolean;
  /** It keeps its state and focus when the language changes. Other screens start afresh, as they hold worded remarks. */
  readonly setsLanguage?: boolean;
}

type FeatureScreen = ComponentType<{ subject: string } & Features['models']>;

interface FeatureProps extends ScreenProps {
  readonly screenOf: (features: Features) => FeatureScreen;
}

function WithFeatures({ screenOf, subject, loader }: FeatureProps) {
  const features = loader.get() ?? use(loader.load());
  if (!features) return <NotLoaded />;
  const Screen = screenOf(features);
  return <Screen subject={subject} {...features.models} />;
}

/** One of the places, whose screens come with the features. */
function place(name: keyof Features['places'], title: Route['title']): Route {
  return { title, place: name, screen: (props) => <WithFeatures screenOf={({ places }) => places[name]} {...props} /> };
}

/** A feature's screen, which loads when its address is first opened. */
function feature(title: Route['title'], load: () => Promise<{ default: FeatureScreen }>, more?: Partial<Route>): Route {
  const Screen = lazy(() => load().catch(() => ({ default: NotLoaded as FeatureScreen })));
  return { title, screen: (props) => <WithFeatures screenOf={() => Screen} {...props} />, ...more };
}

function Table({ loader }: ScreenProps) {
  const slots = useObserved(loader)?.slots;
  return <TableScreen slots={slots} withSlots={(run) => loader.whenLoaded((features) => run(features.slots))} />;
}

const board = { hasBoard: true };
const language = { setsLanguage: true };
const study = { ...board, under: 'learn' } as const;
const learn = place('learn', () => t({ message: 'Learn', context: 'place' }));
const progress = place('progress', () => t`Progress`);

/** Every address of the app. The first that matches is taken. */
// biome-ignore format: a table reads best with a route on each line
const ROUTES = {
  analysis: feature(() => t`Analysis`, () => import('../features/analysis/AnalysisScreen.tsx'), study),
  compare: feature(() => t`Challenge`, () => import('../features/challenges/CompareScreen.tsx'), { under: 'daily' }),
  daily: place('daily', () => t({ message: 'Daily', context: 'place' })),
  help: feature(() => t`Rules and help`, () => import('../features/help/HelpScreen.tsx'), { under: 'learn' }),
  history: progress,
  import: feature(() => t`Backup and devices`, () => import('../features/backup/ImportScreen.tsx'), { under: 'progress' }),
  learn,
  lesson: feature(() => t`How to play`, () => import('../features/lesson/LessonScreen.tsx'), board),
  progress,
  puzzles: feature(() => t`Puzzles`, () => import('../features/puzzles/PuzzlesScreen.tsx'), study),
  replay: feature(() => t`Replay`, () => import('../features/replay/StoredReplay.tsx'), board),
  review: feature(() => t`Review`, () => import('../features/replay/StoredReplay.tsx'), board),
  settings: feature(() => t`Settings`, () => import('../features/settings/SettingsScreen.tsx'), language),
  setup: feature(() => t`Settings`, () => import('../features/settings/SetupScreen.tsx'), language),
  solution: feature(() => t`Solution`, () => import('../features/replay/SolutionReplay.tsx'), board),
  statistics: progress,
  training: learn,
  // Links are no paths. One that was cut short within its first word is still told so.
  gameLink: feature(() => t`Shared game`, () => import('../features/replay/SharedReplay.tsx'), { ...board, path: /^(?<subject>game.*)/is }),
  invitation: feature(() => t`Open a link`, () => import('./InvitationScreen.tsx'), { path: /^(?<subject>c[ho].*)/is }),
  transfer: feature(() => t`Open a link`, () => import('../features/install/TransferScreen.tsx'), { under: 'progress', path: /^(?<subject>tr.*)/is }),
  // This takes `#deal=…` too, which `followDealLinks` has dealt by then.
  table: { title: () => t`Gaps Solitaire`, screen: (props) => <Table {...props} />, ...board, place: 'table', path: /^(?!\/.)/ } as Route,
  unknown: feature(() => t`Page not found`, () => import('./UnknownScreen.tsx'), { path: /^/ }),
};

declare module '../ui/navigation/addresses.ts' {
  interface Routes extends Record<keyof typeof ROUTES, Route> {}
}

export function routeAt(address: string, parser: Parser): Route & { name: RouteName; subject: string } {
  const matches = (Object.entries(ROUTES) as [RouteName, Route][]).flatMap(([name, route]) => {
    const [isMatch, params] = matchRoute<{ subject?: string }>(parser, route.path ?? `/${name}/:subject?`, address);
    return isMatch ? { ...route, name, subject: params.subject ?? '' } : [];
  });
  return matches[0];
}
