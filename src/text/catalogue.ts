import { i18n, type Messages } from '@lingui/core';
import type { Language } from '../game/index.ts';
import { activate } from './locale.ts';

// A language's catalogue comes in two parts, so that the first board need not fetch the words of every other screen.
// A part must be loaded before any of its messages is asked for.

const FILES = import.meta.glob<{ messages: Messages }>('./*/{table,features}.po', { base: '../locales' });

let needsFeatures = false;
/** The language last asked for. The text stays in the one before until its words are there. */
let wanted: Language;

async function loadPart(language: string, part: 'table' | 'features'): Promise<void> {
  i18n.load(language, (await FILES[`./${language}/${part}.po`]()).messages);
}

export function loadFeatureWords(): Promise<unknown> {
  needsFeatures = true;
  const languages = [...new Set([i18n.locale, wanted])].filter(Boolean);
  return Promise.all(languages.map((language) => loadPart(language, 'features')));
}

/** Fetches the parts that are in use. */
export async function loadLanguage(language: Language): Promise<void> {
  await loadPart(language, 'table');
  if (needsFeatures) await loadPart(language, 'features');
}

export async function switchLanguage(language: Language, preferred: readonly string[]): Promise<void> {
  if (language === wanted && language === i18n.locale) return;
  wanted = language;
  try {
    await loadLanguage(language);
  } catch (error) {
    // Screens must not go on waiting for words that cannot be had.
    if (wanted === language) wanted = i18n.locale as Language;
    throw error;
  }
  if (wanted === language) activate(language, preferred);
}
