import { type Game, isTouched, lastEvent, positionOf } from '../game/index.ts';
import { isOver, phaseOf } from '../rules/index.ts';
import { slot } from './webStorage.ts';

export interface PlayClock {
  read(): number;
  follow(game: Game): void;
  setOnScreen(onScreen: boolean): void;
}

/** Counts play on the monotonic clock, so that a changed date or time zone cannot touch it. */
export function createPlayClock(): PlayClock {
  // Events carry the time up to the last move. This carries the thinking since then over a reload.
  const paused = slot('localStorage', 'clock');
  let id: string | undefined;
  let banked = 0;
  let runningSince: number | null = null;
  let isUnderWay = false;
  let isOnScreen = false;

  const read = () => banked + (runningSince === null ? 0 : performance.now() - runningSince);

  function update(atLeast = 0) {
    banked = Math.max(read(), atLeast);
    runningSince = isUnderWay && isOnScreen && document.visibilityState === 'visible' ? performance.now() : null;
  }

  function remember() {
    if (runningSince !== null) paused.write({ id, clock: read() });
  }

  function remembered(game: Game): number {
    const last = paused.read() as { id?: unknown; clock?: unknown } | null;
    return last?.id === game.id && typeof last.clock === 'number' ? last.clock : 0;
  }

  addEventListener('pagehide', remember);
  document.addEventListener('visibilitychange', () => {
    remember();
    update();
  });

  return {
    read,
    follow(game) {
      isUnderWay = isTouched(game) && !isOver(phaseOf(positionOf(game)));
      if (game.id !== id || !isUnderWay)
        [id, banked, runningSince] = [game.id, isUnderWay ? remembered(game) : 0, null];
      update(lastEvent(game).clock);
    },
    setOnScreen(onScreen) {
      remember();
      isOnScreen = onScreen;
      update();
    },
  };
}
