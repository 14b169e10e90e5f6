import { loadSolverPool } from '../platform/solver.ts';
import type { Services } from '../play/services.ts';
import { dateAndTime, shortDate } from '../text/format.ts';
import { SCREENS } from '../ui/screens.tsx';
import { loadExporting } from '../ui/shell/parts.ts';

// Safari has no idle callback.
const whenIdle = () => new Promise((resolve) => (globalThis.requestIdleCallback ?? setTimeout)(resolve));

/** While the player looks at the board, does in small pieces what would make the next screen slow to open. */
export async function warmUp({ library }: Services): Promise<void> {
  const chores = [
    // First, as a rescue must work when nothing more can be fetched.
    loadExporting,
    () => import('../ui/dialogs/TableDialog.tsx'),
    loadSolverPool,
    SCREENS.history.load,
    SCREENS.statistics.load,
    () => [dateAndTime(0), shortDate(0)],
    library.listing.refresh,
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
