import type { Observable } from '../library/observable.ts';
import type { Table } from '../play/table.ts';

/** Has the browser ask before the page is left with moves that are kept nowhere, or in the middle of an import. */
export function warnBeforeLeaving(table: Table, imports: Observable<number>): void {
  addEventListener('beforeunload', (event) => {
    if (table.survivesReload() && imports.get() === 0) return;
    event.preventDefault();
    // Chrome asks only for this before version 119.
    event.returnValue = true;
  });
}
