import { dateAndTime, number, percent, shortDate } from '../text/format.ts';
import { loadExporting } from '../ui/exchange/load.ts';
import { SCREENS } from '../ui/screens.tsx';
import type { Services } from '../ui/services.ts';
import { loadSolverPool } from './solver.ts';

// Safari has no idle callback.
const whenIdle = () => new Promise((resolve) => (globalThis.requestIdleCallback ?? setTimeout)(resolve));

/** While the player looks at the board, does in small pieces what would make the next screen slow to open. */
export async function warmUp(services: Services): Promise<void> {
  const chores = [
    // First, as a rescue must work when nothing more can be fetched.
    loadExporting,
    () => import('../ui/dialogs/TableDialog.tsx'),
    loadSolverPool,
    SCREENS.history.load,
    SCREENS.statistics.load,
    () => [number(1000), percent(0)],
    () => [dateAndTime(0), shortDate(0)],
    async () => (await import('../ui/common/lastListing.ts')).keepListing(services),
  ];
  for (const chore of chores) {
    await whenIdle();
    try {
      await chore();
    } catch {
      // It fails again when it is needed, and is reported then.
    }
  }
}
