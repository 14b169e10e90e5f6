import type { Settings } from '../game/index.ts';
import type { Observable } from '../library/observable.ts';
import type { Rules } from '../rules/index.ts';

// What the table needs from the device that it runs on. `src/platform` supplies it.

export interface SettingsStore extends Observable<Settings> {
  chooseRules(rules: Rules): void;
  replace(settings: Settings): void;
}

/** A small value that outlives the page. It may come back damaged, or not at all. */
export interface Slot {
  read(): unknown;
  /** Tells whether the value was stored. */
  write(value: unknown): boolean;
}

export interface Device {
  readonly isVisible: Observable<boolean>;
  /** How much longer than usual motion takes: 0 when there is to be none. */
  motionScale(): number;
  /** Each tab comes back to its own game after a reload. */
  readonly tabGame: Slot;
  /** Events carry the time up to the last move. This carries the thinking since then over a reload. */
  readonly pausedClock: Slot;
  readonly journal: Slot;
  readonly deletions: Slot;
}
