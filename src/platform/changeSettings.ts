import { type Settings, withChoices } from '../game/index.ts';
import { settings } from './settings.ts';

/** Stores a choice with its time. It stands apart from the store, as the first board has no need of it. */
export const changeSettings = (patch: Partial<Settings>): void =>
  settings.replace(withChoices(settings.get(), patch, Date.now()));
