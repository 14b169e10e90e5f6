import * as v from 'valibot';
import { type Game, isTouched, lastEvent, winningClock } from '../game/index.ts';
import { type Observable, observable } from '../library/observable.ts';
import { isOver, type Phase } from '../rules/index.ts';
import type { Device } from './device.ts';

export interface PlayClock {
  read(): number;
  readonly isRunning: Observable<boolean>;
  follow(game: Game, phase: Phase): void;
  setOnScreen(onScreen: boolean): void;
  advanceTo(elapsed: number): void;
}

const Paused = v.object({ id: v.string(), clock: v.pipe(v.number(), v.finite()) });
/** The games last thought about, the latest first. Earlier releases kept one alone. */
const PausedSchema = v.fallback(
  v.union([
    v.array(Paused),
    v.pipe(
      Paused,
      v.transform((one) => [one]),
    ),
  ]),
  [],
);
const GAMES_KEPT = 20;

/** Counts play on the monotonic clock, so that a changed date or time zone cannot touch it. */
export function createPlayClock({ isVisible, pausedClock }: Device): PlayClock {
  let id: string | undefined;
  let banked = 0;
  let runningSince: number | null = null;
  let isUnderWay = false;
  let isOnScreen = false;
  const isRunning = observable(false);

  const read = () => banked + (runningSince === null ? 0 : performance.now() - runningSince);

  function update(atLeast = 0) {
    banked = Math.max(read(), atLeast);
    runningSince = isUnderWay && isOnScreen && isVisible.get() ? performance.now() : null;
    if (isRunning.get() !== (runningSince !== null)) isRunning.set(runningSince !== null);
  }

  const paused = () => v.parse(PausedSchema, pausedClock.read());
  function remember() {
    if (runningSince === null) return;
    pausedClock.write([{ id, clock: read() }, ...paused().filter((one) => one.id !== id)].slice(0, GAMES_KEPT));
  }
  const remembered = (game: Game) => paused().find((one) => one.id === game.id)?.clock ?? 0;

  isVisible.subscribe(() => {
    remember();
    update();
  });

  return {
    read,
    isRunning,
    advanceTo: update,
    follow(game, phase) {
      if (game.id !== id) remember();
      isUnderWay = isTouched(game) && !isOver(phase);
      if (game.id !== id || !isUnderWay) {
        [id, banked, runningSince] = [game.id, isUnderWay ? remembered(game) : 0, null];
      }
      update(phase === 'won' ? winningClock(game) : lastEvent(game).clock);
    },
    setOnScreen(onScreen) {
      remember();
      isOnScreen = onScreen;
      update();
    },
  };
}
