import { bestResult, dealtOf, type Game, type GameResult, homeByMove, setupKey } from '../../../game/index.ts';
import { bestAt } from '../../../library/bests.ts';
import { isChallenge } from '../../../library/identity.ts';
import type { Library } from '../../../library/library.ts';
import { type Owners, openGame } from '../../../play/choosing.ts';
import { knownListing } from '../../../play/knownListing.ts';
import { type Setup, setupOf } from '../../../rules/index.ts';
import { isRevealed } from './challenges.ts';

/** A friend who has sent a challenge, with their game. */
export interface Rival {
  readonly game: Game;
  readonly name: string | undefined;
  readonly result: GameResult;
  readonly homeByMove: readonly number[];
}

function rivalFrom(game: Game): Rival {
  const result = bestResult(game);
  return { game, name: dealtOf(game).sender, result, homeByMove: homeByMove(game, result.node) };
}

/** Those who have sent a challenge of this deal: the one with the id `first`, and then the latest first. */
export async function rivalsAt(library: Library, setup: Setup, first?: unknown): Promise<Rival[]> {
  const key = setupKey(setup);
  const challenges = (await knownListing(library)).games.filter((one) => one.setup === key && isChallenge(one));
  challenges.sort((a, b) => Number(b.id === first) - Number(a.id === first));
  const opened = await Promise.all(challenges.map(({ id }) => library.open(id)));
  return opened.flatMap(({ game }) => (game ? rivalFrom(game) : []));
}

/** The player's best beside the challenges of a deal. `id` is that of one of them, or of any game of that deal. */
export async function comparisonOf(owners: Owners, id: string) {
  const { library } = owners;
  await library.listing.refresh();
  const { game: named } = await openGame(owners, id);
  if (!named) return null;
  const best = bestAt(named, (await knownListing(library)).games);
  const game = best && isRevealed(best) ? (await openGame(owners, best.game.id)).game : undefined;
  return {
    setup: setupOf(named),
    rivals: await rivalsAt(library, named, id),
    /** It is missing for as long as the friends' games are hidden. */
    mine: best && game && { game, result: best.game.best, isFirstTry: best.isFirstTry },
  };
}
