import '../ui/kit/theme.css';
import '../ui/kit/arranging.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { LESSON } from '../features/lesson/model/deals.ts';
import { followDealLinks } from '../features/table/dealLinks.ts';
import { showTableNotices } from '../features/table/tableNotices.ts';
import { createLibrary } from '../library/library.ts';
import { device } from '../platform/device.ts';
import { onIncoming } from '../platform/incoming.ts';
import { turnToToday } from './morning.ts';
// The browser offers to install only once, and may do so before the features are there.
import '../platform/install.ts';
import { warnBeforeLeaving } from '../platform/leaving.ts';
import { settings } from '../platform/settings.ts';
import { watchForUpdates } from '../platform/updates.ts';

import { finishDeletions } from '../play/deletions.ts';
import { findLastGame } from '../play/resuming.ts';
import { createTable, type Opening } from '../play/table.ts';
import { dailyDeal } from '../rules/index.ts';
import { openStore } from '../store/index.ts';
import { pageLanguage, startLanguage } from '../ui/language.ts';
import { notices } from '../ui/notices/notices.ts';
import { App } from './App.tsx';
import { createFeatureLoader } from './loader.ts';

/** Work that can wait until the first board is on screen. */
const AFTER_FIRST_BOARD_MS = 400;

async function start() {
  const library = createLibrary(openStore());
  const reading = finishDeletions(library, device.deletions)
    .then(() => findLastGame(library, device))
    .then(
      (last): Opening => ({ last }),
      (error: unknown): Opening => ({ error }),
    );
  const root = createRoot(document.getElementById('app') as HTMLElement);
  const [opening] = await Promise.all([reading, startLanguage()]);
  const welcome = settings.get().lessonDone ? undefined : LESSON;
  const table = createTable(opening, { library, settings, device, welcome });
  const loader = createFeatureLoader(table, library);

  addEventListener('hashchange', notices.endScreen);
  table.game.on('dealt', notices.endScreen);
  pageLanguage.subscribe(notices.reword);
  showTableNotices(table, library, opening);
  const startDay = () => turnToToday({ table, library }, dailyDeal(new Date()));
  await startDay();
  // An installed app is seldom started, and mostly just shown again.
  device.isVisible.subscribe(() => device.isVisible.get() && startDay());
  followDealLinks(table);
  warnBeforeLeaving(table);
  onIncoming((inputs) => loader.whenLoaded(({ importAll }) => importAll(inputs)));

  // The meter takes room and warnings must see the first move, so a player who has either gets it with the board.
  if (settings.get().meter || settings.get().warnCostly) await loader.load();
  root.render(
    <StrictMode>
      <App table={table} library={library} loader={loader} />
    </StrictMode>,
  );
  setTimeout(() => {
    watchForUpdates(table);
    void loader.load();
  }, AFTER_FIRST_BOARD_MS);
}

void start();
