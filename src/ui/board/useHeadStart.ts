import { type RefObject, useLayoutEffect, useRef } from 'react';
import { flushSync } from 'react-dom';
import type { Move, Position } from '../../rules/index.ts';
import type { BoardHandle } from './Board.tsx';

/** Whatever comes next meets the board as the player sees it, and leaving the page starts the save. */
const INTERRUPTIONS = ['pointerdown', 'pointerup', 'keydown', 'visibilitychange', 'beforeunload', 'pagehide'];

function afterFrame(work: () => void): void {
  const done = new AbortController();
  function run() {
    if (done.signal.aborted) return;
    done.abort();
    work();
  }
  const first = { capture: true, signal: done.signal };
  for (const type of INTERRUPTIONS) addEventListener(type, run, first);
  // A click with a count is the end of this very tap.
  addEventListener('click', ({ detail }) => detail === 0 && run(), first);
  requestAnimationFrame(() => setTimeout(run));
}

/** Sets a tapped card moving at once and plays its move a frame later, as on a slow phone the playing takes a frame. */
export function useHeadStart(board: RefObject<BoardHandle | null>, position: Position, play: (move: Move) => void) {
  const latest = useRef({ position, play });
  useLayoutEffect(() => {
    latest.current = { position, play };
  });
  return (move: Move) => {
    board.current?.lead(move);
    afterFrame(() => {
      // Another tab or the coach may have moved in that frame, and the move itself may be refused.
      if (latest.current.position === position) flushSync(() => latest.current.play(move));
      if (latest.current.position.cells[move.to] !== move.card) flushSync(() => board.current?.takeBackLead());
    });
  };
}
