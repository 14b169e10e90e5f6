// What the writer and the readers of a summary must agree on.

/**
 * Raise these when a field or its meaning changes: stored summaries of a lower version are rebuilt from their events.
 * A game of version 2 has the second, so that an older app does not list a game that it cannot open.
 */
export const SUMMARY_VERSIONS = [2, 3] as const;

/** The character of a gap in a summary's board. The cards follow it. */
export const GAP_CODE = 48;
/** How the `layout` of a game from a board starts. */
export const FROM_BOARD = 'board';
