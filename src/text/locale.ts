import { i18n } from '@lingui/core';
import { type Language, languageOf } from '../game/index.ts';

// What follows from the language of the text: plurals, numbers, dates and direction.

let localeOfDates: string | undefined;

/** Missing while dates follow the browser. */
export const dateLocale = (): string | undefined => localeOfDates;

/** Formats are those of the player's own region, if they have one for the language. Digits are always the cards'. */
export function activate(language: Language, preferred: readonly string[] = []): void {
  const regional = preferred.find((tag) => languageOf(tag) === language && /^..-([A-Z]{2}|\d{3})$/.test(tag));
  const locale = `${regional ?? language}-u-nu-latn`;
  // Someone who gets English for want of their own language can still read their own dates.
  localeOfDates = language === 'en' && !languageOf(preferred[0] ?? 'en') ? undefined : locale;
  i18n.activate(language, [locale]);
}

export const isRightToLeft = (): boolean => i18n.locale === 'ar';

/** Keeps a card, a name or a quotation in its own direction, whichever way the sentence around it runs. */
export const isolated = (text: string): string => (isRightToLeft() ? `\u2068${text}\u2069` : text);
