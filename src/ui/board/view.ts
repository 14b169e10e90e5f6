import { type ComponentType, useEffect } from 'react';
import type { Settings } from '../../game/index.ts';
import { observable } from '../../library/observable.ts';
import type { Card, Position } from '../../rules/index.ts';
import { useMedia } from '../kit/useMedia.ts';
import { part } from '../parts.ts';
import { useObserved, useServices, useSettings } from '../services.ts';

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

export type Art = ComponentType<{ card: Card }>;

export interface BoardView {
  readonly turned: boolean;
  readonly aids: Aids;
  /** Draws the pips or the figure of a large card, once it has loaded. */
  readonly Art?: Art;
}

const loadedArt = observable<Art | undefined>(undefined);
export const DECK = part(
  () => import('./deck/CardArt.tsx'),
  ({ CardArt }) => loadedArt.set(CardArt),
);

/** Whether the rows run down the screen, as they do on an upright phone or tablet. */
export function useTurned(): boolean {
  const { direction } = useSettings();
  const isUpright = useMedia('(orientation: portrait) and (max-width: 999px)');
  return direction === 'auto' ? isUpright : direction === 'down';
}

/** For a screen that shows a board. It also keeps the screen awake for as long as that board is in use. */
export function useBoardView(position: Position): BoardView {
  const { wakeLock } = useServices();
  useEffect(() => {
    if (position) wakeLock.renew();
  }, [wakeLock, position]);
  useEffect(() => wakeLock.release, [wakeLock]);
  useEffect(() => {
    // The art follows the first frame. If it cannot be had, the warm-up asks again.
    requestAnimationFrame(() => setTimeout(() => DECK.load().catch(() => {})));
  }, []);
  return { turned: useTurned(), aids: useSettings(), Art: useObserved(loadedArt) };
}
