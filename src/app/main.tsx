import '../ui/kit/theme.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { followDealLinks } from '../features/table/dealLinks.ts';
import { EXTRAS } from '../features/table/laterParts.ts';
import { showTableNotices } from '../features/table/tableNotices.ts';
import { createLibrary } from '../library/library.ts';
import { observable } from '../library/observable.ts';
import { createDevice } from '../platform/device.ts';
import { createInstall } from '../platform/install.ts';
import { warnBeforeLeaving } from '../platform/leaving.ts';
import { createSettings } from '../platform/settings.ts';
import { solver } from '../platform/solver.ts';
import { createUpdates } from '../platform/updates.ts';
import { createWakeLock } from '../platform/wakeLock.ts';
import { slot } from '../platform/webStorage.ts';
import { finishDeletions } from '../play/deletions.ts';
import { createNotices } from '../play/notices.ts';
import { findLastGame } from '../play/resuming.ts';
import type { Services } from '../play/services.ts';
import { createTable, type Opening } from '../play/table.ts';
import { openStore } from '../store/index.ts';
import { startLanguage } from '../ui/language.ts';
import { part } from '../ui/parts.ts';
import { ServicesContext } from '../ui/services.ts';
import { App } from './App.tsx';

/** Work that can wait until the first board is on screen. */
const AFTER_FIRST_BOARD_MS = 400;
const RETRY_MS = 5000;

const REST = part(() => import('./afterStart.ts'));

function startTheRest(services: Services): void {
  REST.load().then(
    ({ afterStart }) => afterStart(services),
    () => setTimeout(startTheRest, RETRY_MS, services),
  );
}

async function start() {
  const library = createLibrary(openStore());
  const settings = createSettings();
  const device = createDevice(settings);
  const reading = finishDeletions(library, device.deletions)
    .then(() => findLastGame(library, device))
    .then(
      (last): Opening => ({ last }),
      (error: unknown): Opening => ({ error }),
    );
  const speaking = startLanguage(settings);
  // These are made while the database is at work. The offer to install may come at any moment.
  const install = createInstall();
  const root = createRoot(document.getElementById('app') as HTMLElement);
  // The meter takes room and the learning aid must see the first move, so a player who has either gets it with the board.
  const aids = (settings.get().meter || settings.get().warnCostly) && EXTRAS.load().catch(() => {});
  const [opening, language] = await Promise.all([reading, speaking, aids]);

  const table = createTable(opening, { library, solver, settings, device });
  const runningImports = observable(0);
  const updates = createUpdates(table.saving, runningImports);
  const notices = createNotices();
  const services: Services = {
    table,
    library,
    solver,
    reviews: async () => (await REST.load()).reviewsOf(services),
    puzzles: async () => (await REST.load()).loadPuzzles(services),
    settings,
    language,
    notices,
    install,
    updates,
    importGuard: async () => (await REST.load()).createImportGuard(runningImports),
    wakeLock: createWakeLock(settings, device),
    analysisNotes: slot('localStorage', 'analysis'),
  };

  addEventListener('hashchange', notices.endScreen);
  table.game.on('dealt', notices.endScreen);
  language.subscribe(notices.reword);
  showTableNotices(services, opening);
  followDealLinks(services);
  warnBeforeLeaving(table, runningImports);

  root.render(
    <StrictMode>
      <ServicesContext value={services}>
        <App />
      </ServicesContext>
    </StrictMode>,
  );

  setTimeout(() => {
    updates.watch();
    startTheRest(services);
  }, AFTER_FIRST_BOARD_MS);
}

void start();
