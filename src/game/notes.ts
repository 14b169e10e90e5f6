import { type Setup, setupOf } from '../rules/index.ts';
import type { Dealt, HelpKind, StoredGame } from './events.ts';

// A note is a log that is never listed. It records what the player did to a deal or a game from outside that game's own
// log, and is stored, merged and backed up as any log is.

const SEEN = 'seen-';
const LEFT = 'left-';
/** Stars and fresh starts, which `library/marks.ts` reads and writes. */
export const MARK = 'mark-';

/** A deletion, and one that was taken back, which `library/deletionNotes.ts` explains. */
export const GONE = 'gone-';
export const BACK = 'back-';

export const isDeletionNote = (id: string): boolean => id.startsWith(GONE) || id.startsWith(BACK);

const NOTE = new RegExp(`^(?:${[SEEN, LEFT, MARK, GONE, BACK].join('|')})`);

export const isNote = (id: string): boolean => NOTE.test(id);

export const dealtAt = (setup: Setup, at: number): Dealt => ({
  type: 'dealt',
  ...setupOf(setup),
  origin: 'practice',
  at,
  clock: 0,
});

/** The player had this help with a deal that was not on the table, or in a game that is gone. */
export const helpNote = (setup: Setup, kind: HelpKind, at: number): StoredGame => ({
  id: `${SEEN}${setup.deal}-${at.toString(36)}${kind === 'hint' ? '-hint' : ''}`,
  events: [dealtAt(setup, at), { type: 'helped', kind, at, clock: 0 }],
});

export const givenUpId = (id: string): string => LEFT + id;

/** The player gave up the game of this id for a new one. */
export const givenUpNote = (setup: Setup, id: string, at: number): StoredGame => ({
  id: givenUpId(id),
  events: [dealtAt(setup, at)],
});
