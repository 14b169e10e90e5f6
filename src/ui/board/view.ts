import type { Settings } from '../../game/index.ts';
import { useMedia } from '../kit/useMedia.ts';
import { useSettings } from '../services.ts';

// How the player wants a board drawn. A screen reads this, and hands it to the board.

type Aids = Pick<
  Settings,
  'showWanted' | 'markMovable' | 'warnDeadGaps' | 'markRuns' | 'markNeighbours' | 'previewChain'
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

export const useBoardView = (): BoardView => ({ turned: useTurned(), aids: useSettings() });
