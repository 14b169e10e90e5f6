import {
  commonLength,
  currentNode,
  dealtOf,
  type Game,
  hash,
  ROOT,
  type StoredGame,
  sameEvent,
  sameSetup,
} from '../game/index.ts';

// When two logs are the same game. An id says where a log came from:
//
//   k3f9          dealt on one of the player's devices
//   k3f9~1x       a copy of it that went another way
//   shared-k3f9   the same game, kept as someone else's
//   line-2dc5     a bare line of play from a link or a text log, which has no times

const SHARED = 'shared-';
const LINE = 'line-';
/** Leaves room in an id for the prefix, and for the ending of a copy. */
const FAMILY_LENGTH = 160;

const unprefixed = (id: string) => (id.startsWith(SHARED) ? id.slice(SHARED.length) : id);

/** All the copies of one game have this in common, whoever keeps them. */
export const familyId = (id: string): string => unprefixed(id).split('~', 1)[0].slice(0, FAMILY_LENGTH);

export const isBareLine = (id: string): boolean => id.startsWith(LINE);

/** The id of a copy that leaves the stored log at `index`. It stays the same as the copy grows. */
export function copyId({ id, events }: StoredGame, index: number): string {
  const ending = hash(`${id} ${index} ${JSON.stringify(events[index])}`).toString(36);
  return `${id.startsWith(SHARED) ? SHARED : ''}${familyId(id)}~${ending}`;
}

/** A game as someone else's. The time of its deal becomes the time it was kept. */
export function asKept(game: StoredGame, now: number): StoredGame {
  const id = isBareLine(game.id) ? game.id : SHARED + unprefixed(game.id).slice(0, FAMILY_LENGTH);
  return { id, events: [{ ...dealtOf(game), origin: 'shared', at: now }, ...game.events.slice(1)] };
}

/** A line that the player copied, or played on from, after keeping it is still the friend's game. */
function hadPlayed(game: Game, line: Game): boolean {
  const { fingerprint } = currentNode(line);
  const node = game.nodes.findIndex((one) => one.fingerprint === fingerprint);
  if (node <= ROOT) return false;
  const { at, clock } = game.events[game.trail.indexOf(node)];
  // The steps that lead up to a practice game take no time, and nobody played them there.
  return at <= dealtOf(line).at && (game.origin === 'own' || clock > 0);
}

/**
 * Whether `game` has all that `other` has, so that a library with the first has no use for the second. Only the
 * player's own log can cover one of their own. The relation is transitive, which makes merging independent of order.
 */
export function covers(game: Game, other: Game): boolean {
  if (!sameSetup(game, other)) return false;
  const isKept = other.origin === 'shared';
  if (isKept && isBareLine(other.id) && !isBareLine(game.id)) return hadPlayed(game, other);
  if (familyId(game.id) !== familyId(other.id)) return false;
  if (commonLength(game.events, other.events, 1) < other.events.length) return false;
  if (!isKept) return sameEvent(dealtOf(game), dealtOf(other));
  // Of one log kept twice, the first keeping stands.
  return game.origin !== 'shared' || game.events.length > other.events.length || dealtOf(game).at <= dealtOf(other).at;
}
