import { dealtOf, hash, type StoredGame, type Summary } from '../game/index.ts';
import { CHALLENGE } from '../share/index.ts';

// An id says where a log came from:
//
//   k3f9          dealt on one of the player's devices
//   k3f9~1x       a copy of it that went another way
//   shared-k3f9   the same game, kept as someone else's
//   line-2dc5     a bare line of play from a link or a text log, which has no times
//   shared-challenge-7h2k   a friend's challenge
//   seen-…, left-…   a note of help, or of a game that was given up
//   mark-…        a note that sets a star or a fresh start, or takes one back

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

export const isChallengeId = (id: string): boolean => familyId(id).startsWith(CHALLENGE);

export const isChallenge = ({ id, origin }: Pick<Summary, 'id' | 'origin'>): boolean =>
  origin === 'shared' && isChallengeId(id);
