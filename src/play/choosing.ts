import {
  attemptResult,
  bestResult,
  type Game,
  type GameResult,
  givenUpNote,
  isTouched,
  type Settings,
  setupKey,
  summarize,
} from '../game/index.ts';
import { gameInProgress, isListed, type ListedGame } from '../library/counting.ts';
import { familyId } from '../library/identity.ts';
import type { Library } from '../library/library.ts';
import type { Opened } from '../library/store.ts';
import { isDaily, PRESETS, type Rules, type Setup } from '../rules/index.ts';
import { knownListing } from './knownListing.ts';
import type { Table } from './table.ts';

// Choosing a game for the table from all the player's games.

export interface Owners {
  readonly table: Table;
  readonly library: Library;
}

/** Goes on with the player's unfinished game of this deal, or else deals it. */
export async function playDeal({ table, library }: Owners, setup: Setup): Promise<void> {
  const before = table.current();
  const isBegun = (one: ListedGame) => one.isInPlay && one.isAttempt && one.setup === setupKey(setup);
  try {
    const begun = (await knownListing(library)).games.find(isBegun);
    if (begun && (await table.resume(begun.id))) table.noteSetAside(before);
  } catch {
    // Without storage the deal can still be played afresh.
  }
  table.open(setup);
}

/** The daily deal is the same game for everyone, whatever rules they last chose. */
export const playDaily = (owners: Owners, deal: number): Promise<void> =>
  playDeal(owners, { deal, rules: PRESETS.gaps });

/** Whether a new game of the player's choosing would make this one count as not won. */
export const wouldGiveUp = (game: Game): boolean =>
  summarize(game).origin === 'own' && isTouched(game) && game.endings.length === 0;

/** Deals a game of the player's own choosing, which is the only way to give one up. The daily deal sets it aside. */
export async function dealNewGame(owners: Owners, setup: Setup): Promise<void> {
  if (isDaily(setup)) return playDeal(owners, setup);
  const left = owners.table.current();
  owners.table.start(setup);
  // Storage that fails has a notice of its own, and the game then stays open.
  if (wouldGiveUp(left)) await owners.library.merge([givenUpNote(left, familyId(left.id), Date.now())]).catch(() => {});
}

/** The attempt on the table, or the best of any other game. */
export const resultOf = (table: Table, game: Game): GameResult =>
  table.current().id === game.id ? attemptResult(game) : bestResult(game);

/** The next game keeps the rules, unless they are a board's, which count the shuffles that were left in it. */
export const rulesAfter = (game: Game, settings: Settings): Rules => (game.board ? settings.rules : game.rules);

/** After a restore, the library's game in progress takes the place of a deal that has not been touched. */
export async function takeUpGameInProgress({ table, library }: Owners): Promise<void> {
  const id = gameInProgress(library.listing.get().listing?.games ?? [])?.id;
  const { id: untouched } = table.current();
  if (id === undefined || isListed(summarize(table.current()))) return;
  if (!(await table.resume(id))) return;
  // A move may have been made while the other game was read.
  const { game } = await library.open(untouched);
  if (game && !isListed(summarize(game))) await table.remove(untouched);
}

/** The game that an address names. It keeps working after its game was folded into a duplicate. */
export async function openGame({ table, library }: Owners, id: string): Promise<Opened> {
  if (table.current().id === id) return { status: 'whole', game: table.current() };
  const opened = await library.open(id);
  const successor = opened.status === 'missing' && (await library.successorOf(id));
  return successor ? { status: 'whole', game: successor } : opened;
}
