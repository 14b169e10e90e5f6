import { i18n } from '@lingui/core';
import { chosenLanguage, type Language } from '../game/index.ts';
import { observable } from '../library/observable.ts';
import { settings } from '../platform/settings.ts';
import { indicesIn, LOG_INDICES } from '../text/cards.ts';
import { switchLanguage } from '../text/catalogue.ts';
import { isRightToLeft } from '../text/locale.ts';

/** The language that the text is in. */
export const pageLanguage = observable<Language>('en');

/** The letters that the cards show for the jack, queen and king. */
export const cardIndices = observable(LOG_INDICES);

let previewed: Language | undefined;

async function follow() {
  const { languages } = navigator;
  await switchLanguage(previewed ?? chosenLanguage(settings.get().language, languages), languages);
  cardIndices.set(settings.get().indices === 'local' ? indicesIn(i18n.locale as Language) : LOG_INDICES);
  if (i18n.locale === pageLanguage.get()) return;
  Object.assign(document.documentElement, { lang: i18n.locale, dir: isRightToLeft() ? 'rtl' : 'ltr' });
  pageLanguage.set(i18n.locale as Language);
}

/** Keeps the page in the language that the settings ask for, or else the browser. */
export async function startLanguage(): Promise<void> {
  await follow();
  // A language that came from a backup or another tab, and cannot be fetched, shows at the next start.
  settings.subscribe(() => follow().catch(() => {}));
}

/** Shows a language without choosing it, until it is called with none. */
export function previewLanguage(language?: Language): Promise<void> {
  previewed = language;
  return follow();
}
