import { type RefObject, useLayoutEffect, useRef } from 'react';
import { flushSync } from 'react-dom';
import type { Move, Position } from '../../rules/index.ts';
import type { BoardHandle } from './Board.tsx';

/** Whatever comes next meets the board as the player sees it, and leaving the page starts the save. */
const INTERRUPTIONS = ['pointerdown', 'pointerup', 'keydown', 'visibilitychange', 'beforeunload', 'pagehide'];

/** Runs `inSecondFrame`, and `afterIt` once that frame is out. An interruption runs what is left at once. */
function overTwoFrames(inSecondFrame: () => void, afterIt: () => void): void {
  const done = new AbortController();
  const steps = [inSecondFrame, afterIt];
  function finish() {
    done.abort();
    for (const step of steps.splice(0)) step();
  }
  const first = { capture: true, signal: done.signal };
  for (const type of INTERRUPTIONS) addEventListener(type, finish, first);
  // A click with a count is the end of this very tap.
  addEventListener('click', ({ detail }) => detail === 0 && finish(), first);
  requestAnimationFrame(() =>
    requestAnimationFrame(() => {
      steps.shift()?.();
      setTimeout(finish);
    }),
  );
}

/** Sets a tapped card moving at once, and plays its move when the glide no longer needs the page's thread. */
export function useHeadStart(board: RefObject<BoardHandle | null>, position: Position, play: (move: Move) => void) {
  const latest = useRef({ position, play });
  useLayoutEffect(() => {
    latest.current = { position, play };
  });
  return (move: Move) => {
    overTwoFrames((board.current as BoardHandle).lead(move), () => {
      // Another tab or the coach may have moved meanwhile, and the move itself may be refused.
      if (latest.current.position === position) flushSync(() => latest.current.play(move));
      if (latest.current.position.cells[move.to] !== move.card) flushSync(() => board.current?.takeBackLead());
    });
  };
}
