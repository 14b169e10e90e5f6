import { i18n } from '@lingui/core';
import type { Language } from '../game/index.ts';
import { activate } from './locale.ts';

// A language's catalogue comes in two parts, so that the first board need not fetch the words of every other screen.
// A part must be loaded before any of its messages is asked for.

let needsScreens = false;
/** The language last asked for. The text stays in the one before until its words are there. */
let wanted: Language;

async function loadScreens(language: string): Promise<void> {
  i18n.load(language, { ...(await import(`../locales/${language}/screens.po`)).messages });
}

export function loadScreenMessages(): Promise<unknown> {
  needsScreens = true;
  return Promise.all([i18n.locale, wanted].filter(Boolean).map(loadScreens));
}

/** Fetches the parts that are in use. */
export async function loadLanguage(language: Language): Promise<void> {
  i18n.load(language, { ...(await import(`../locales/${language}/table.po`)).messages });
  if (needsScreens) await loadScreens(language);
}

export async function switchLanguage(language: Language, preferred: readonly string[]): Promise<void> {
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
