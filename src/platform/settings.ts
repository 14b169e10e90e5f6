import { parseSettings, type Settings } from '../game/index.ts';
import { observable } from '../library/observable.ts';
import type { SettingsStore } from '../play/device.ts';
import { slot } from './webStorage.ts';

function applyToPage(settings: Settings): void {
  const { theme, speed, controls, felt } = settings;
  const page = document.documentElement;
  Object.assign(page.dataset, { theme, speed, controls, felt });
  for (const name of ['fourColours', 'darkCards', 'largeText'] as const) page.classList.toggle(name, settings[name]);
  // The browser's own bars follow a chosen theme too.
  for (const meta of document.querySelectorAll<HTMLMetaElement>('meta[name=theme-color]')) {
    if (theme === 'system') meta.media = `(prefers-color-scheme: ${meta.dataset.theme})`;
    else meta.media = theme === meta.dataset.theme ? 'all' : 'not all';
  }
}

function createSettings(): SettingsStore {
  const stored = slot('localStorage', 'settings');
  const settings = observable(parseSettings(stored.read()));
  const replace = (next: Settings) => {
    stored.write(next);
    settings.set(next);
  };
  settings.subscribe(() => applyToPage(settings.get()));
  applyToPage(settings.get());
  addEventListener('storage', ({ key }) => key === stored.key && settings.set(parseSettings(stored.read())));
  return {
    ...settings,
    chooseRules: (rules) => replace({ ...settings.get(), rules, rulesChosenAt: Date.now() }),
    replace,
  };
}

export const settings = createSettings();
