import {
  currentNode,
  cursorOf,
  dealtOf,
  foldChecked,
  type Game,
  plainName,
  positionOf,
  resultAt,
  type StoredGame,
} from '../../../game/index.ts';
import { asKept, familyId } from '../../../library/identity.ts';
import type { Library } from '../../../library/library.ts';
import { knownGames, type Owners, playDeal } from '../../../play/choosing.ts';
import { isOver, phaseOf } from '../../../rules/index.ts';
import { answersIn, isAttempt, isRevealed } from './challenges.ts';

// What a challenge or a continue link does to the library and the table. Opening one twice does nothing more.

export type Accepted =
  /** `ahead`: this device had played on from the link. `parted`: it had played on another way, and both are kept. */
  | { readonly type: 'continued'; readonly standing: 'same' | 'ahead' | 'parted' }
  | { readonly type: 'challenged'; readonly challenge: Game; readonly isKept: boolean }
  /** The player had finished that deal already, in the game with this id. */
  | { readonly type: 'answered'; readonly id: string }
  /** The player sent this challenge themselves. */
  | { readonly type: 'own'; readonly id: string };

const isFriends = (game: StoredGame) => dealtOf(game).origin === 'shared';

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

async function takeUpChallenges(owners: Owners, challenges: readonly Game[], name: string): Promise<Accepted> {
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

async function takeUpGame({ table, library }: Owners, games: readonly Game[], elapsed: number): Promise<Accepted> {
  const [sent] = games;
  const isKnown = (await library.listing.refresh()).some(
    ({ id, origin, outcome }) => familyId(id) === familyId(sent.id) && origin !== 'shared' && outcome !== 'untouched',
  );
  const { added } = await library.merge([sent]);
  await library.merge(games.slice(1));
  const game = await library.successorOf(sent.id, sent);
  if (!game || !(await table.resume(game.id))) throw new Error('The game was stored, and could not be read back');
  if (game.events.length > sent.events.length) return { type: 'continued', standing: 'ahead' };
  if (!isOver(phaseOf(positionOf(game)))) table.advanceClockTo(elapsed);
  return { type: 'continued', standing: isKnown && added > 0 ? 'parted' : 'same' };
}

/** It rejects if a game to play on from cannot be stored. A challenge is dealt in any case. */
export function acceptInvitation(
  owners: Owners,
  { games, elapsed }: { games: readonly StoredGame[]; elapsed?: number },
  now: number,
  ownName = '',
): Promise<Accepted> {
  const folded = games.map((game) => foldChecked(isFriends(game) ? asKept(game, now) : game));
  return elapsed === undefined ? takeUpChallenges(owners, folded, ownName) : takeUpGame(owners, folded, elapsed);
}
