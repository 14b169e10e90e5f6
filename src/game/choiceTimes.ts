import { DEFAULT_SETTINGS, type Settings } from './settings.ts';

/** These are times themselves, or merge in a way of their own. */
const UNTIMED = ['changedAt', 'chosenAt', 'rules', 'rulesChosenAt', 'lessonDone', 'deckBefore'];

/** The settings that each have a time of their own in `chosenAt`. */
export const TIMED_SETTINGS = [...Object.keys(DEFAULT_SETTINGS), 'name'].filter(
  (name) => !UNTIMED.includes(name),
) as (keyof Settings)[];

/** The defaults of the releases that stored one time for all. */
const EARLIER_DEFAULTS: Settings = { ...DEFAULT_SETTINGS, warnDeadGaps: true, linkSequences: true };

/** One that was never chosen has no time. In settings with one time for all, that is each one still at its default. */
export function choiceTimes(settings: Settings): Record<string, number> {
  // Settings that were never changed may be of any release.
  const defaults = settings.changedAt ? [EARLIER_DEFAULTS] : [EARLIER_DEFAULTS, DEFAULT_SETTINGS];
  const changed = TIMED_SETTINGS.filter((name) => defaults.every((usual) => settings[name] !== usual[name]));
  return settings.chosenAt ?? Object.fromEntries(changed.map((name) => [name, settings.changedAt || 1]));
}

export function withChoices(settings: Settings, patch: Partial<Settings>, now: number): Settings {
  const chosenAt = { ...choiceTimes(settings) };
  for (const name of TIMED_SETTINGS) if (name in patch) chosenAt[name] = now;
  return { ...settings, ...patch, chosenAt, changedAt: now };
}
