import { DEFAULT_SETTINGS, type Settings } from './settings.ts';

/** These are times themselves, or merge in a way of their own. */
const UNTIMED = ['changedAt', 'chosenAt', 'rules', 'rulesChosenAt', 'lessonDone', 'deckBefore'];

/** The settings that each have a time of their own in `chosenAt`. */
export const TIMED_SETTINGS = [...Object.keys(DEFAULT_SETTINGS), 'name'].filter(
  (name) => !UNTIMED.includes(name),
) as (keyof Settings)[];

/** One that was never chosen has no time. In settings with one time for all, that is each one still at its default. */
export function choiceTimes(settings: Settings): Record<string, number> {
  const changed = TIMED_SETTINGS.filter((name) => settings[name] !== DEFAULT_SETTINGS[name]);
  return settings.chosenAt ?? Object.fromEntries(changed.map((name) => [name, settings.changedAt || 1]));
}

export function withChoices(settings: Settings, patch: Partial<Settings>, now: number): Settings {
  const chosenAt = { ...choiceTimes(settings) };
  for (const name of TIMED_SETTINGS) if (name in patch) chosenAt[name] = now;
  return { ...settings, ...patch, chosenAt, changedAt: now };
}
