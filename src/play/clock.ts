import * as v from 'valibot';
import { clockOnArrival, type Game, isTouched, lastEvent } from '../game/index.ts';
import { isOver, type Phase } from '../rules/index.ts';
import type { Device } from './device.ts';

export interface PlayClock {
  read(): number;
  follow(game: Game, phase: Phase): void;
  setOnScreen(onScreen: boolean): void;
  advanceTo(elapsed: number): void;
}

const PausedSchema = v.object({ id: v.string(), clock: v.pipe(v.number(), v.finite()) });

/** Counts play on the monotonic clock, so that a changed date or time zone cannot touch it. */
export function createPlayClock({ isVisible, pausedClock }: Device): PlayClock {
  let id: string | undefined;
  let banked = 0;
  let runningSince: number | null = null;
  let isUnderWay = false;
  let isOnScreen = false;

  const read = () => banked + (runningSince === null ? 0 : performance.now() - runningSince);

  function update(atLeast = 0) {
    banked = Math.max(read(), atLeast);
    runningSince = isUnderWay && isOnScreen && isVisible.get() ? performance.now() : null;
  }

  function remember() {
    if (runningSince !== null) pausedClock.write({ id, clock: read() });
  }

  function remembered(game: Game): number {
    const last = pausedClock.read();
    return v.is(PausedSchema, last) && last.id === game.id ? last.clock : 0;
  }

  isVisible.subscribe(() => {
    remember();
    update();
  });

  return {
    read,
    advanceTo: update,
    follow(game, phase) {
      isUnderWay = isTouched(game) && !isOver(phase);
      if (game.id !== id || !isUnderWay) {
        [id, banked, runningSince] = [game.id, isUnderWay ? remembered(game) : 0, null];
      }
      update(phase === 'won' ? clockOnArrival(game) : lastEvent(game).clock);
    },
    setOnScreen(onScreen) {
      remember();
      isOnScreen = onScreen;
      update();
    },
  };
}
