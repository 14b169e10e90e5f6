import { useEffect } from 'react';
import type { Settings } from '../../game/index.ts';
import { keepScreenAwake, letScreenSleep } from '../../platform/wakeLock.ts';
import type { Position } from '../../rules/index.ts';
import { useSettings } from '../context.ts';
import { useMedia } from '../kit/useMedia.ts';

// How the player wants a board drawn. A screen reads this, and hands it to the board.

type Aids = Pick<
  Settings,
  | 'deck'
  | 'showWanted'
  | 'markMovable'
  | 'warnDeadGaps'
  | 'wholeCards'
  | 'markRuns'
  | 'linkSequences'
  | 'markNeighbours'
  | 'previewChain'
  | 'slowTaps'
>;

export interface BoardView {
  readonly turned: boolean;
  readonly aids: Aids;
}

/** Whether the rows run down the screen, as they do on an upright phone or tablet. */
export function useTurned(): boolean {
  const { direction } = useSettings();
  const isUpright = useMedia('(orientation: portrait) and (max-width: 999px)');
  return direction === 'auto' ? isUpright : direction === 'down';
}

/** For a screen that shows a board. It also keeps the screen awake for as long as that board is in use. */
export function useBoardView(position: Position): BoardView {
  useEffect(() => {
    if (position) keepScreenAwake();
  }, [position]);
  useEffect(() => letScreenSleep, []);

  return { turned: useTurned(), aids: useSettings() };
}
