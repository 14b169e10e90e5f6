import { type Best, bestsByDeal } from '../../../library/bests.ts';
import type { ListedGame } from '../../../library/counting.ts';
import { isChallenge } from '../../../library/identity.ts';

// A challenge is a friend's game in the library. It pairs with the player's own games of the same deal and rules,
// whether those were played before it came or after, so a pair needs no record of its own.

/** The player's best at each challenge that they have begun, by the challenge's id. */
export function answersIn(games: readonly ListedGame[]): Map<string, Best> {
  const challenges = games.filter(isChallenge);
  const deals = new Set(challenges.map(({ setup }) => setup));
  const bests = bestsByDeal(games.filter(({ setup }) => deals.has(setup)));
  return new Map(challenges.flatMap(({ id, setup }) => (bests.has(setup) ? [[id, bests.get(setup) as Best]] : [])));
}

/** A friend's line is shown once the player has played the deal to an end, or given up and taken a solution. */
export const isRevealed = (answer: Best | undefined): boolean =>
  answer?.games.some(({ best, helpedAt }) => best.isOver || 'assisted' in helpedAt) ?? false;
