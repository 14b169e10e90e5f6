import { waitFor } from 'xstate';
import { type Game, type Settings, summarize } from '../game/index.ts';
import { dealKey, gameInProgress, isAttempt, isBlank, type ListedGame } from '../library/counting.ts';
import type { Library } from '../library/library.ts';
import type { Opened } from '../library/store.ts';
import { dayOfDeal, PRESETS, type Rules, rulesName, type Setup } from '../rules/index.ts';
import { freshGame } from './dealing.ts';
import type { Table } from './table.ts';

// Choosing a game for the table from all the player's games.

export interface Owners {
  readonly table: Table;
  readonly library: Library;
}

/** The games as last read, which is at once, or else as storage has them now. */
export async function knownGames({ listing }: Library): Promise<readonly ListedGame[]> {
  if (!listing.get().listing) await listing.refresh();
  return listing.get().listing?.games ?? [];
}

/** Goes on with the player's unfinished game of this deal, or else deals it. */
export async function playDeal({ table, library }: Owners, setup: Setup): Promise<void> {
  const key = dealKey(summarize(freshGame(setup)));
  const isBegun = (one: ListedGame) =>
    one.outcome === 'unfinished' && !one.isCopy && isAttempt(one) && dealKey(one) === key;
  try {
    const begun = (await knownGames(library)).find(isBegun);
    if (begun) await table.resume(begun.id);
  } catch {
    // Without storage the deal can still be played afresh.
  }
  table.open(setup);
}

/** The daily deal is the same game for everyone, whatever rules they last chose. */
export const playDaily = (owners: Owners, deal: number): Promise<void> =>
  playDeal(owners, { deal, rules: PRESETS.gaps });

export const isDailyGame = ({ origin, deal, rules, board }: Game): boolean =>
  origin === 'own' && !board && Boolean(dayOfDeal(deal)) && rulesName(rules) === 'gaps';

/** The rules of a daily deal are nobody's choice, nor are a position's, which count the shuffles that were left in it. */
export const rulesAfter = (game: Game, settings: Settings): Rules =>
  game.board || isDailyGame(game) ? settings.rules : game.rules;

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

/** The game that an address names. It keeps working after its game was folded into a duplicate. */
export async function openGame({ table, library }: Owners, id: string): Promise<Opened> {
  if (table.current().id === id) return { status: 'whole', game: table.current() };
  const opened = await library.open(id);
  const successor = opened.status === 'missing' && (await library.successorOf(id));
  return successor ? { status: 'whole', game: successor } : opened;
}

/** Resolves once a game that a link has dealt is stored, or could not be. Only then may the link leave the address. */
export const whenStored = (table: Table): Promise<unknown> =>
  waitFor(table.saving, (saving) => !saving.matches('writing'));
