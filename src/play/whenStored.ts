import { waitFor } from 'xstate';
import type { Table } from './table.ts';

/** Resolves once a game that a link has dealt is stored, or could not be. Only then may the link leave the address. */
export const whenStored = (table: Table): Promise<unknown> =>
  waitFor(table.saving, (saving) => !saving.matches('writing'));
