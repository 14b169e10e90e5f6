import { type Game, setupKey } from '../../../game/index.ts';
import { bestAt } from '../../../library/bests.ts';
import { covers } from '../../../library/covering.ts';
import { isChallenge } from '../../../library/identity.ts';
import type { Library } from '../../../library/library.ts';
import { type Owners, playDeal } from '../../../play/choosing.ts';
import { knownListing } from '../../../play/knownListing.ts';
import { isRevealed } from './challenges.ts';

// What a challenge link does to the library and the table. Opening one twice does nothing more.

export type TakenUp =
  /** The id is the challenge's, unless it could not be stored. */
  | { readonly type: 'challenged'; readonly id: string | undefined }
  /** The player had finished that deal already. */
  | { readonly type: 'answered'; readonly id: string }
  /** The player sent it themselves, from the game with this id. */
  | { readonly type: 'own'; readonly id: string };

/** What the library has for a challenge that was merged: itself, the same one signed, or the player's own game. */
async function keptAs(library: Library, challenge: Game): Promise<Game> {
  const key = setupKey(challenge);
  const related = (await knownListing(library)).games.filter(({ setup }) => setup === key);
  const opened = await Promise.all(related.map(({ id }) => library.open(id)));
  return opened.find(({ game }) => game && covers(game, challenge))?.game ?? challenge;
}

/** A challenge is dealt even if it cannot be stored. */
export async function takeUpChallenges(owners: Owners, challenges: readonly Game[]): Promise<TakenUp> {
  const { library } = owners;
  let challenge: Game | undefined;
  try {
    await library.merge(challenges);
    const kept = await Promise.all(challenges.map((one) => keptAs(library, one)));
    challenge = kept.find(isChallenge);
    if (!challenge) return { type: 'own', id: kept[0].id };
    const answer = bestAt(challenge, (await knownListing(library)).games);
    if (isRevealed(answer)) return { type: 'answered', id: challenge.id };
  } catch {
    // The caller tells the player.
  }
  await playDeal(owners, challenge ?? challenges[0]);
  return { type: 'challenged', id: challenge?.id };
}
