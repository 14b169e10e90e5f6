import { useEffect, useRef } from 'react';
import * as v from 'valibot';
import type { Game } from '../../game/index.ts';
import type { Timeline } from '../../game/timeline.ts';
import { slot } from '../../platform/webStorage.ts';

// The step that a replay was left at, for each entry of the browser's history, so that a reload, Back and Forward all
// return to it. The history itself cannot hold it, as Safari limits how often that may be written.

const MOST_BOOKMARKS = 50;

/** A review is `waiting` until it has gone to its key moment, or the player has gone somewhere else. */
const REVIEW_STAGES = ['off', 'waiting', 'on'] as const;
export type ReviewStage = (typeof REVIEW_STAGES)[number];

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
/** `node` is where the line on show ends, which tells one branch from another. */
const BookmarkSchema = v.object({
  visit: v.string(),
  mode: v.picklist(['line', 'history']),
  node: count,
  index: count,
  review: v.picklist(REVIEW_STAGES),
});

const stored = slot('sessionStorage', 'bookmarks');
const bookmarks = () => v.parse(v.fallback(v.array(BookmarkSchema), []), stored.read());
const visitTo = (game: Game) => `${history.state?.entry} ${game.id}`;

export const readBookmark = (game: Game) => bookmarks().find(({ visit }) => visit === visitTo(game));

export function useBookmarking(game: Game, { mode, frames }: Timeline, index: number, review: ReviewStage): void {
  // The screen stays up for a moment after the history has moved on.
  const opened = useRef<string>(undefined);
  useEffect(() => {
    opened.current ??= visitTo(game);
    const visit = opened.current;
    const others = bookmarks().filter((other) => other.visit !== visit);
    stored.write([...others, { visit, mode, node: frames.at(-1), index, review }].slice(-MOST_BOOKMARKS));
  }, [game, mode, frames, index, review]);
}
