import '../ui/kit/controls.css';
import '../ui/page/layout.css';
import '../ui/board/screen.css';
import { memo, type ReactNode, useEffect } from 'react';
import { Router, useLocation, useRouter } from 'wouter';
import type { Library } from '../library/library.ts';
import type { Table } from '../play/table.ts';
import { FigureContext } from '../ui/board/deck/CardArt.tsx';
import { EvaluatorContext, LibraryContext, TableContext, useObserved, useSettings } from '../ui/context.ts';
import { usePressGuards } from '../ui/kit/pressGuards.ts';
import { pageLanguage } from '../ui/language.ts';
import { CurrentRoute } from '../ui/navigation/addresses.ts';
import { useHashPath, useHashQuery } from '../ui/navigation/location.ts';
import { useVisit } from '../ui/navigation/visits.ts';
import { Notices } from '../ui/notices/Notices.tsx';
import { ErrorBoundary } from './ErrorBoundary.tsx';
import type { FeatureLoader } from './loader.ts';
import { routeAt } from './routes.tsx';

function Visit({ children }: { children: ReactNode }) {
  useVisit();
  return children;
}

/** A screen that is being left hears of the new address before it goes, and must not render again for that. */
const Screen = memo(function Screen({ address, loader }: { address: string; loader: FeatureLoader }) {
  const route = routeAt(address, useRouter().parser);
  const { name, subject, title, screen, place, under = 'table', hasBoard = false, setsLanguage } = route;
  const language = useObserved(pageLanguage);
  const features = useObserved(loader);
  return (
    <CurrentRoute value={{ name, title: title(), place: place ?? under, isPlace: place !== undefined }}>
      <Notices screen={name} isOverBoard={hasBoard} />
      <Visit key={`${name}/${subject}/${setsLanguage ? '' : language}`}>
        <ErrorBoundary onBackUp={() => loader.whenLoaded(({ backUp }) => backUp())}>
          <FigureContext value={features?.SimpleFigure}>{screen({ subject, loader })}</FigureContext>
        </ErrorBoundary>
      </Visit>
      {features && <features.HelpQuestion />}
    </CurrentRoute>
  );
});

function CurrentScreen({ loader }: { loader: FeatureLoader }) {
  const [address] = useLocation();
  return <Screen address={address} loader={loader} />;
}

export function App({ table, library, loader }: { table: Table; library: Library; loader: FeatureLoader }) {
  usePressGuards(useSettings().slowTaps);
  useEffect(() => {
    requestAnimationFrame(() => setTimeout(() => document.documentElement.classList.add('painted')));
  }, []);
  return (
    <TableContext value={table}>
      <LibraryContext value={library}>
        <EvaluatorContext value={useObserved(loader)?.evaluator}>
          <Router hook={useHashPath} searchHook={useHashQuery}>
            <CurrentScreen loader={loader} />
          </Router>
        </EvaluatorContext>
      </LibraryContext>
    </TableContext>
  );
}
