import {
  commonLength,
  currentNode,
  cursorOf,
  dealtOf,
  type Game,
  lastEvent,
  ROOT,
  type Stamp,
  sameEvent,
} from '../game/index.ts';
import { sameSetup } from '../rules/index.ts';
import { familyId, isBareLine, isChallenge } from './identity.ts';

// When one log makes another needless.

/** A line that the player copied, or played on from, after keeping it is still the friend's game. */
function hadPlayed(game: Game, line: Game): boolean {
  const { fingerprint } = currentNode(line);
  const node = game.nodes.findIndex((one) => one.fingerprint === fingerprint);
  if (node <= ROOT) return false;
  const { at, clock } = game.events[game.trail.indexOf(node)];
  // The steps that lead up to a practice game take no time, and nobody played them there.
  return at <= dealtOf(line).at && (game.origin === 'own' || clock > 0);
}

/** Whether a game had reached a challenge's line, in the same whole second of play, by the time that was kept. */
function hadReached({ nodes, trail, events }: Game, challenge: Game): boolean {
  const { fingerprint } = currentNode(challenge);
  const seconds = ({ clock }: Stamp) => Math.floor(clock / 1000);
  return events.some(
    (event, index) =>
      index > 0 &&
      nodes[trail[index]].fingerprint === fingerprint &&
      seconds(event) === seconds(lastEvent(challenge)) &&
      event.at <= dealtOf(challenge).at,
  );
}

/** The player's own link is no challenge, under any name. Nor is a friend's unsigned one beside the same one signed. */
function coversChallenge(game: Game, challenge: Game): boolean {
  if (game.origin !== 'shared') return hadReached(game, challenge);
  const isSigned = isChallenge(game) && dealtOf(game).sender && !dealtOf(challenge).sender;
  return Boolean(isSigned) && cursorOf(game) === cursorOf(challenge) && hadReached(game, challenge);
}

/**
 * Whether `game` has all that `other` has, so that a library with the first has no use for the second. Only the
 * player's own log can cover one of their own. The relation is transitive, which makes merging independent of order.
 */
export function covers(game: Game, other: Game): boolean {
  if (!sameSetup(game, other)) return false;
  const isKept = other.origin === 'shared';
  if (isKept && isBareLine(other.id) && !isBareLine(game.id)) return hadPlayed(game, other);
  if (familyId(game.id) !== familyId(other.id)) return isChallenge(other) && coversChallenge(game, other);
  if (commonLength(game.events, other.events, 1) < other.events.length) return false;
  if (!isKept) return sameEvent(dealtOf(game), dealtOf(other));
  // Of one log kept twice, the first keeping stands.
  return game.origin !== 'shared' || game.events.length > other.events.length || dealtOf(game).at <= dealtOf(other).at;
}
