import { type Summary, summarize } from '../game/index.ts';
import { gameInProgress, isBlank, latestFirst } from '../library/counting.ts';
import type { Library } from '../library/library.ts';
import { type Rules, rulesName } from '../rules/index.ts';
import type { Table } from './table.ts';

// Choosing a game for the table from all the player's games.

interface Owners {
  readonly table: Table;
  readonly library: Library;
}

/** Goes on with an unfinished game of that day's deal under these rules, or else deals it. */
export async function playDaily({ table, library }: Owners, deal: number, rules: Rules): Promise<void> {
  const isBegun = (one: Summary) =>
    one.deal === deal && one.origin === 'own' && one.outcome === 'unfinished' && one.rules === rulesName(rules);
  try {
    const games = library.listing.get().listing?.games ?? [...(await library.listing.refresh())].sort(latestFirst);
    const begun = games.find(isBegun);
    if (begun) await table.resume(begun.id);
  } catch {
    // Without storage the deal can still be played afresh.
  }
  table.open({ deal, rules });
}

/** After a restore, the library's game in progress takes the place of a deal that has not been touched. */
export async function takeUpGameInProgress({ table, library }: Owners): Promise<void> {
  const id = gameInProgress(library.listing.get().listing?.games ?? [])?.id;
  const { id: untouched } = table.current();
  if (id === undefined || !isBlank(summarize(table.current()))) return;
  if (!(await table.resume(id))) return;
  // A move may have been made while the other game was read.
  const { game } = await library.open(untouched);
  if (game && isBlank(summarize(game))) await table.remove(untouched);
}
