import { bestResult, type Game, lineTo, type NodeId } from '../../../game/index.ts';
import type { Library } from '../../../library/library.ts';
import { listingOrNone } from '../../../play/knownListing.ts';
import type { Table } from '../../../play/table.ts';

// The ways from watching to the table. Each starts a game of its own, and leaves the one watched as it is.

export const playFromStart = (table: Table, game: Game): void => table.open(game, { afresh: true });

export const playFromHere = (table: Table, game: Game, node: NodeId): void => table.practise(game, lineTo(game, node));

/** Seeing it is help. A link to a line that the player has won themselves is nobody else's. */
export async function isOthersWin(library: Library, game: Game): Promise<boolean> {
  const { isWon, node } = bestResult(game);
  if (game.origin !== 'shared' || !isWon) return false;
  const games = (await listingOrNone(library))?.games ?? [];
  return !games.some(({ isAttempt, fingerprint }) => isAttempt && fingerprint === game.nodes[node].fingerprint);
}
