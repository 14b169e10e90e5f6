import { waitFor } from 'xstate';
import { observable } from '../library/observable.ts';
import type { Table } from '../play/table.ts';

// What must not be cut short by a reload, or by leaving the page.

const holds = observable(0);

/** While the work runs, leaving the page asks first and an update waits. */
export async function holdPage<Value>(work: () => Promise<Value>): Promise<Value> {
  holds.set(holds.get() + 1);
  try {
    return await work();
  } finally {
    holds.set(holds.get() - 1);
  }
}

export const isPageHeld = (): boolean => holds.get() > 0;

export function warnBeforeLeaving(table: Table): void {
  addEventListener('beforeunload', (event) => {
    if (table.survivesReload() && !isPageHeld()) return;
    event.preventDefault();
    // Chrome asks only for this before version 119.
    event.returnValue = true;
  });
}

/** Only the newer version can write to a newer database, so waiting on that would never end. */
export async function whenSaved({ saving }: Table, onWait: () => void): Promise<void> {
  if (saving.getSnapshot().context.problem || isPageHeld()) onWait();
  while (isPageHeld()) await new Promise<void>((resolve) => holds.subscribe(resolve));
  await waitFor(saving, ({ context }) => context.queue.length === 0 || context.problem === 'newer');
}
