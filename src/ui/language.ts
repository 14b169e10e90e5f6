import { i18n } from '@lingui/core';
import { chosenLanguage, type Language } from '../game/index.ts';
import { observable } from '../library/observable.ts';
import type { SettingsStore } from '../play/device.ts';
import type { PageLanguage } from '../play/services.ts';
import { switchLanguage } from '../text/catalogue.ts';
import { isRightToLeft } from '../text/locale.ts';

/** Keeps the page in the language that the settings ask for, or else the browser. */
export async function startLanguage(settings: SettingsStore): Promise<PageLanguage> {
  const { languages } = navigator;
  const shown = observable<Language>('en');
  let previewed: Language | undefined;

  async function follow() {
    await switchLanguage(previewed ?? chosenLanguage(settings.get().language, languages), languages);
    if (i18n.locale === shown.get()) return;
    Object.assign(document.documentElement, { lang: i18n.locale, dir: isRightToLeft() ? 'rtl' : 'ltr' });
    shown.set(i18n.locale as Language);
  }

  await follow();
  // A language that came from a backup or another tab, and cannot be fetched, shows at the next start.
  settings.subscribe(() => follow().catch(() => {}));
  return {
    ...shown,
    preview(language) {
      previewed = language;
      return follow();
    },
  };
}
