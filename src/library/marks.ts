import { MARK, type StoredGame, type Summary } from '../game/index.ts';
import { DEFAULT_RULES } from '../rules/index.ts';
import type { CountedGame } from './counting.ts';
import { familyId } from './identity.ts';
import type { Listing } from './listing.ts';

// Stars and fresh starts are marks. One note sets a mark, as `mark-on-TURN-SUBJECT`, and another takes that very mark
// back, as `mark-off-TURN-SUBJECT`. So the notes give the same marks in any order, whatever the clocks said.

type Notes = Listing['notes'];

interface Mark {
  readonly isOn: boolean;
  /** It is higher than that of any mark which its device knew of. */
  readonly turn: number;
  readonly subject: string;
  readonly at: number;
}

/** The id is all that counts of the deal. Two devices may write the same note, which then has the ending of a copy. */
const MARK_ID = new RegExp(`^${MARK}(on|off)-([0-9a-z]{1,10})-([^~]+)`);

function noteOf({ isOn, turn, subject, at }: Mark, deal: number): StoredGame {
  return {
    id: `${MARK}${isOn ? 'on' : 'off'}-${turn.toString(36)}-${subject}`,
    events: [{ type: 'dealt', deal, rules: DEFAULT_RULES, origin: 'practice', at, clock: 0 }],
  };
}

const marksIn = (notes: Notes): Mark[] =>
  notes.flatMap(({ id, dealtAt }) => {
    const [, state, turn, subject] = MARK_ID.exec(id) ?? [];
    return subject ? { isOn: state === 'on', turn: Number.parseInt(turn, 36), subject, at: dealtAt } : [];
  });

/** The marks that have not been taken back, the latest first. */
function standing(notes: Notes): Mark[] {
  const marks = marksIn(notes);
  const keyOf = ({ turn, subject }: Mark) => `${turn} ${subject}`;
  const takenBack = new Set(marks.filter(({ isOn }) => !isOn).map(keyOf));
  return marks.filter((mark) => !takenBack.has(keyOf(mark))).sort((a, b) => b.turn - a.turn || b.at - a.at);
}

const standingOn = (notes: Notes, subject: string) => standing(notes).filter((mark) => mark.subject === subject);

function setting(notes: Notes, subject: string, at: number, deal = 1): StoredGame[] {
  const turn = marksIn(notes).reduce((next, mark) => Math.max(next, mark.turn + 1), at);
  return [noteOf({ isOn: true, turn, subject, at }, deal)];
}

const takingBack = (marks: readonly Mark[], at: number, deal = 1): StoredGame[] =>
  marks.map((mark) => noteOf({ ...mark, isOn: false, at }, deal));

/** A game and its copies share a star, as a copy has different ids on different devices. */
const starOf = (id: string) => `star-${familyId(id)}`;

/** Tells whether the game of an id has a star. */
export function starsIn(notes: Notes): (id: string) => boolean {
  const subjects = new Set(standing(notes).map(({ subject }) => subject));
  return (id) => subjects.size > 0 && subjects.has(starOf(id));
}

type Starred = Pick<Summary, 'id' | 'deal'>;

export const starNotes = (notes: Notes, { id, deal }: Starred, at: number): StoredGame[] =>
  setting(notes, starOf(id), at, deal);

/** A star that another device has set, and that has not come here yet, stays. */
export const unstarNotes = (notes: Notes, { id, deal }: Starred, at: number): StoredGame[] =>
  takingBack(standingOn(notes, starOf(id)), at, deal);

/** What can be started afresh. */
export type Count = 'statistics' | 'rating';

/** When the fresh start that is in force was made. Only what ended after that counts. */
export const freshStartOf = (notes: Notes, count: Count): number | undefined => standingOn(notes, count)[0]?.at;

export const freshStartNotes = (notes: Notes, count: Count, at: number): StoredGame[] => setting(notes, count, at);

/** They undo the last fresh start, which puts any before it back in force. */
export const undoFreshStartNotes = (notes: Notes, count: Count, at: number): StoredGame[] =>
  takingBack(standingOn(notes, count).slice(0, 1), at);

/** The games that statistics are made of. Medals, the day streak and the list take no notice of a fresh start. */
export function sinceFreshStart(games: readonly CountedGame[], notes: Notes): readonly CountedGame[] {
  const start = freshStartOf(notes, 'statistics');
  return start === undefined ? games : games.filter(({ endedAt }) => endedAt > start);
}
