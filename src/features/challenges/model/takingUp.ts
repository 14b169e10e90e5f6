import { currentNode, cursorOf, dealtOf, type Game, plainName, resultAt } from '../../../game/index.ts';
import { isAttempt } from '../../../library/counting.ts';
import type { Library } from '../../../library/library.ts';
import { knownGames, type Owners, playDeal } from '../../../play/choosing.ts';
import { answersIn, isRevealed } from './challenges.ts';

// What a challenge link does to the library and the table. Opening one twice does nothing more.

export type TakenUp =
  | { readonly type: 'challenged'; readonly challenge: Game; readonly isKept: boolean }
  /** The player had finished that deal already, in the game with this id. */
  | { readonly type: 'answered'; readonly id: string }
  /** The player sent this challenge themselves. */
  | { readonly type: 'own'; readonly id: string };

/**
 * The player's game that a challenge was made from. A friend may find the same line, but not to the second and under the
 * player's name.
 */
async function sourceOf(challenge: Game, library: Library, name: string): Promise<string | undefined> {
  const { sender } = dealtOf(challenge);
  if (sender && sender !== plainName(name)) return undefined;
  const seconds = (game: Game, end: number) => Math.floor(resultAt(game, end).clock / 1000);
  const { fingerprint } = currentNode(challenge);
  for (const { id } of (await knownGames(library)).filter((one) => one.deal === challenge.deal && isAttempt(one))) {
    const { game } = await library.open(id);
    const end = game?.nodes.findIndex((node) => node.fingerprint === fingerprint) ?? -1;
    if (game && end >= 0 && seconds(game, end) === seconds(challenge, cursorOf(challenge))) return id;
  }
  return undefined;
}

/** A challenge is dealt even if it cannot be stored. */
export async function takeUpChallenges(owners: Owners, challenges: readonly Game[], name: string): Promise<TakenUp> {
  const { library } = owners;
  let isKept = true;
  let [challenge] = challenges;
  try {
    await library.listing.refresh();
    const sources = await Promise.all(challenges.map((one) => sourceOf(one, library, name)));
    const fromFriends = challenges.filter((_, index) => sources[index] === undefined);
    if (fromFriends.length === 0) return { type: 'own', id: sources[0] as string };
    [challenge] = fromFriends;
    await library.merge(fromFriends);
    const answer = answersIn(await knownGames(library)).get(challenge.id);
    if (answer && isRevealed(answer)) return { type: 'answered', id: answer.id };
  } catch {
    isKept = false;
  }
  await playDeal(owners, challenge);
  return { type: 'challenged', challenge, isKept };
}
