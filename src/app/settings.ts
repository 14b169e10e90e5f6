import { parseSettings, type Settings } from '../game/index.ts';
import { observable } from '../ui/common/observable.ts';
import type { Services } from '../ui/services.ts';
import { slot } from './webStorage.ts';

function applyToPage({ theme, speed, fourColours }: Settings): void {
  const page = document.documentElement;
  Object.assign(page.dataset, { theme, speed, deck: fourColours ? 'four' : 'two' });
  // The browser's own bars follow a chosen theme too.
  for (const meta of document.querySelectorAll<HTMLMetaElement>('meta[name=theme-color]')) {
    if (theme === 'system') meta.media = `(prefers-color-scheme: ${meta.dataset.theme})`;
    else meta.media = theme === meta.dataset.theme ? 'all' : 'not all';
  }
}

export function createSettings(): Services['settings'] {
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
    change: (patch) => replace({ ...settings.get(), ...patch, changedAt: Date.now() }),
    chooseRules: (rules) => replace({ ...settings.get(), rules }),
    restore(backedUp) {
      if (backedUp.changedAt >= settings.get().changedAt) replace(backedUp);
    },
  };
}
