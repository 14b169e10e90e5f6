import { isBetter, setupKey } from '../game/index.ts';
import type { Setup } from '../rules/index.ts';
import { type ListedGame, latestFirst } from './counting.ts';

/** The best result of all the player's attempts at one deal under the same rules. Medals and comparisons use it. */
export interface Best {
  /** The result is this game's `best`. */
  readonly game: ListedGame;
  readonly isFirstTry: boolean;
  /** All the games of that deal, the one last played first. */
  readonly games: readonly ListedGame[];
}

function bestAmong(games: readonly ListedGame[]): Best {
  const earliestFirst = [...games].sort((a, b) => a.best.at - b.best.at || latestFirst(a, b));
  const game = earliestFirst.reduce((a, b) => (isBetter(b.best, a.best) ? b : a));
  const isFirstGame = games.every((other) => other.outcome === 'untouched' || other.dealtAt >= game.dealtAt);
  return { game, games, isFirstTry: isFirstGame && game.best.attempt === 0 };
}

/** By the `setup` of their summaries. */
export function bestsByDeal(games: readonly ListedGame[]): Map<number, Best> {
  const attempts = new Map<number, ListedGame[]>();
  for (const game of games) {
    if (game.isAttempt) attempts.get(game.setup)?.push(game) ?? attempts.set(game.setup, [game]);
  }
  return new Map(Array.from(attempts, ([setup, ofDeal]) => [setup, bestAmong(ofDeal)]));
}

export const bestAt = (setup: Setup, games: readonly ListedGame[]): Best | undefined =>
  bestsByDeal(games.filter(({ deal }) => deal === setup.deal)).get(setupKey(setup));
