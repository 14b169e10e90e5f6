import { readFileSync } from 'node:fs';
import { formatter } from '@lingui/format-po';
import type { Language } from '../src/game/languages.ts';

export const PARTS = ['table', 'features', 'start'] as const;

/** One part of a language's catalogue, by the ids of its messages. */
export async function readCatalogue(language: Language, part: (typeof PARTS)[number]) {
  const filename = `src/locales/${language}/${part}.po`;
  return formatter().parse(readFileSync(filename, 'utf8'), { locale: language, sourceLocale: 'en', filename });
}
