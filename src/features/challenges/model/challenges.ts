import type { Summary } from '../../../game/index.ts';
import { dealKey, isAttempt, isChallenge, isWin, type ListedGame, latestFirst } from '../../../library/counting.ts';

// A challenge is a friend's game in the library. It pairs with the player's own games of the same deal, whether those
// were played before it came or after, so a pair needs no record of its own.

/** It was played to an end, or given up. A friend's line can no longer spoil it. */
export const isSettled = ({ outcome, wasLost, assistedAt }: Summary): boolean =>
  outcome === 'won' || outcome === 'lost' || wasLost || assistedAt !== null;

function bestFirst(a: Summary, b: Summary): number {
  if (isWin(a) && isWin(b))
    return Number(a.assisted) - Number(b.assisted) || a.shuffles - b.shuffles || a.moves - b.moves;
  return Number(isWin(b)) - Number(isWin(a)) || Number(isSettled(b)) - Number(isSettled(a)) || latestFirst(a, b);
}

/** The game that answers each challenge, by the challenge's id: the player's best, and a settled one if there is any. */
export function answersIn(games: readonly ListedGame[]): Map<string, ListedGame> {
  const challenges = games.filter(isChallenge);
  const deals = new Set(challenges.map(({ deal }) => deal));
  const attempts = games.filter((game) => deals.has(game.deal) && isAttempt(game) && !game.isCopy).sort(bestFirst);
  // Of the entries with one key, a map keeps the last.
  const best = new Map(attempts.reverse().map((game) => [dealKey(game), game]));
  const answers = new Map<string, ListedGame>();
  for (const challenge of challenges) {
    const answer = best.get(dealKey(challenge));
    if (answer) answers.set(challenge.id, answer);
  }
  return answers;
}

/** Whether a challenge's line may be shown, given the game that answers it. */
export const isRevealed = (answer: Summary | undefined): boolean => answer !== undefined && isSettled(answer);
