import { startTransition, useEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import type { SnapshotFrom } from 'xstate';
import type { GameActor } from '../../../machines/game.ts';

type Snapshot = SnapshotFrom<GameActor>;

function follow(actor: GameActor, show: (snapshot: Snapshot) => void) {
  let isHolding = false;
  let held: Snapshot | undefined;

  function catchUp() {
    const snapshot = held;
    held = undefined;
    if (snapshot) flushSync(() => show(snapshot));
  }

  function onSnapshot(snapshot: Snapshot) {
    catchUp();
    if (!isHolding) return show(snapshot);
    held = snapshot;
    requestAnimationFrame(() => setTimeout(catchUp));
  }

  return {
    start() {
      const stop = new AbortController();
      const first = { capture: true, signal: stop.signal };
      // Input always meets the board as it now is.
      addEventListener('pointerdown', catchUp, first);
      addEventListener('pointerup', catchUp, first);
      addEventListener('keydown', catchUp, first);
      addEventListener('click', ({ detail }) => detail === 0 && catchUp(), first);
      const subscription = actor.subscribe(onSnapshot);
      show(actor.getSnapshot());
      return () => {
        stop.abort();
        subscription.unsubscribe();
      };
    },

    renderAfterFrame(change: () => void) {
      isHolding = true;
      startTransition(change);
      isHolding = false;
    },
  };
}

/**
 * The game's machine, for rendering. A change made inside `renderAfterFrame` is played and saved at once, but rendered
 * a frame later, so that on a slow phone a tapped card sets off without waiting for the rest of the screen.
 */
export function useShownGame(actor: GameActor) {
  const [snapshot, show] = useState(() => actor.getSnapshot());
  const [{ start, renderAfterFrame }] = useState(() => follow(actor, show));
  useEffect(start, [start]);
  return { game: snapshot.context.game, phase: snapshot.value, renderAfterFrame };
}
