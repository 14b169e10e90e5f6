import type { Language } from '../../game/index.ts';

/** Each in its own language, so that a player finds theirs whichever one is showing. */
export const LANGUAGE_NAMES: Record<Language, string> = {
  de: 'Deutsch',
  en: 'English',
  es: 'Español',
  fr: 'Français',
  it: 'Italiano',
  nl: 'Nederlands',
  pl: 'Polski',
  pt: 'Português',
  ru: 'Русский',
  ar: 'العربية',
  ja: '日本語',
};

export const languageOptions = (Object.keys(LANGUAGE_NAMES) as Language[]).map(
  (language) => [language, LANGUAGE_NAMES[language], language] as const,
);
