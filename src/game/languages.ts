/** The languages that have a catalogue. The first is the one that the source is written in. */
export const LANGUAGES = ['en', 'de', 'es', 'fr', 'it', 'nl', 'pl', 'pt', 'ru', 'ar', 'ja'] as const;

export type Language = (typeof LANGUAGES)[number];

/** The language of a tag such as `de-AT`, if there is a catalogue for it. */
export const languageOf = (tag: string): Language | undefined =>
  LANGUAGES.find((language) => language === tag.toLowerCase().split('-')[0]);

/** The first of the browser's languages that there is a catalogue for. */
export const bestLanguage = (preferred: readonly string[]): Language => preferred.map(languageOf).find(Boolean) ?? 'en';

/** The language that a choice in the settings stands for. */
export const chosenLanguage = (choice: Language | 'auto', preferred: readonly string[]): Language =>
  choice === 'auto' ? bestLanguage(preferred) : choice;
