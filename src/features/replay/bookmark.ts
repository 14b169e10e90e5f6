import type { Timeline, TimelineMode } from '../../game/timeline.ts';

// The step that a replay was left at. It stays with that entry of the browser's history, so that Back returns to it.

interface Bookmark {
  readonly mode: TimelineMode;
  readonly index: number;
  readonly node: Timeline['frames'][number];
}

export function setBookmark({ mode, frames }: Timeline, index: number): void {
  const bookmark: Bookmark = { mode, index, node: frames[index] };
  history.replaceState({ ...history.state, bookmark }, '');
}

export const readBookmark = (): Bookmark | undefined => history.state?.bookmark;
