import '../ui/common/theme.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { openLibrary } from '../store/index.ts';
import { App } from '../ui/App.tsx';
import { type Services, ServicesContext } from '../ui/services.ts';
import { followDealLinks } from './dealLinks.ts';
import { giveFeedback } from './feedback.ts';
import { createInstall } from './install.ts';
import { createNotices } from './notices.ts';
import { askForPersistence } from './persistence.ts';
import { recoverGame } from './recovery.ts';
import { createSettings } from './settings.ts';
import { takeSharedItems } from './shareInbox.ts';
import { solver } from './solver.ts';
import { storageNotices } from './storageNotices.ts';
import { gameInProgress } from './storedGames.ts';
import { createTable } from './table.ts';
import { createUpdates } from './updates.ts';
import { warmUp } from './warmUp.ts';
import { withUnsaved } from './withUnsaved.ts';

/** Work that can wait until the first board is on screen. */
const AFTER_FIRST_BOARD_MS = 400;

async function start() {
  const library = openLibrary();
  const settings = createSettings();
  const notices = createNotices();
  const install = createInstall();
  const { watch, updateNow } = createUpdates(notices);
  const tell = storageNotices({ notices, library, settings: settings.get, updateNow });
  const reading = gameInProgress(library, tell).then(
    (found) => ({ resumed: found, error: undefined }),
    (cause: unknown) => ({ resumed: undefined, error: cause }),
  );
  // Made while the database is at work.
  const root = createRoot(document.getElementById('app') as HTMLElement);
  const { resumed, error } = await reading;
  const table = createTable({ resumed, isFirstVisit: !resumed && !error, library, solver, settings, notices, tell });
  if (error) recoverGame(error, table, library, tell);
  const services: Services = {
    table,
    library: withUnsaved(library, table.saving),
    solver,
    settings,
    notices,
    install,
    updateNow,
    takeSharedItems,
  };

  addEventListener('hashchange', notices.endScreen);
  table.game.on('dealt', notices.endScreen);
  followDealLinks(table, notices);
  giveFeedback(services);
  askForPersistence(services);
  addEventListener('beforeunload', (event) => {
    const { problem, queue } = table.saving.getSnapshot().context;
    if (problem && queue.some((game) => game.events.length > 1)) event.preventDefault();
  });

  root.render(
    <StrictMode>
      <ServicesContext value={services}>
        <App />
      </ServicesContext>
    </StrictMode>,
  );

  setTimeout(() => {
    // Without a service worker the game still plays; it only needs the network to start.
    watch(table.saving).catch(() => {});
    void warmUp(services);
  }, AFTER_FIRST_BOARD_MS);
}

void start();
