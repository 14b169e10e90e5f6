import { showReminders } from '../features/backup/reminders.ts';
import { coachOf } from '../features/hints/coachOf.ts';
import { stopAutoplayOnInput } from '../features/hints/interrupting.ts';
import { afterEachGame } from '../features/review/model/afterGame.ts';
import { DIALOGS } from '../features/table/laterParts.ts';
import { giveFeedback } from '../platform/feedback.ts';
import { createPersistence } from '../platform/persistence.ts';
import { loadSolver } from '../platform/solver.ts';
import type { Services } from '../play/services.ts';
import { dateAndTime, shortDate } from '../text/dates.ts';
import { DECK } from '../ui/board/view.ts';
import { EXPORTING } from '../ui/parts.ts';
import { reviewsOf } from './reviews.ts';
import { SCREENS } from './screens.tsx';

export { createImportGuard } from '../features/backup/importGuard.ts';
export { loadPuzzles } from './puzzles.ts';
export { reviewsOf };

/** A busy device may never be idle, and the result of a game is among what is loaded here. */
const IDLE_WAIT_MS = 500;

// Safari has no idle callback.
const whenIdle = () =>
  new Promise((resolve) =>
    'requestIdleCallback' in globalThis ? requestIdleCallback(resolve, { timeout: IDLE_WAIT_MS }) : setTimeout(resolve),
  );

/** While the player looks at the board, does in small pieces what would make the next screen slow to open. */
async function warmUp(services: Services): Promise<void> {
  const chores = [
    // First, as a rescue must work when nothing more can be fetched.
    EXPORTING.load,
    DECK.load,
    DIALOGS.load,
    loadSolver,
    SCREENS.history.load,
    SCREENS.statistics.load,
    () => [dateAndTime(0), shortDate(0)],
    services.library.listing.refresh,
  ];
  try {
    for (const chore of chores) {
      await whenIdle();
      await chore();
    }
  } catch {
    // What failed is reported when it is needed. Most often the network has gone, and may come back.
    addEventListener('online', () => void warmUp(services), { once: true });
  }
}

/** Starts all that the first board can do without. */
export function afterStart(services: Services): void {
  giveFeedback(services);
  showReminders(services, createPersistence());
  stopAutoplayOnInput(coachOf(services));
  afterEachGame(services.table, (id) => reviewsOf(services).enqueue([id]));
  void warmUp(services);
}
