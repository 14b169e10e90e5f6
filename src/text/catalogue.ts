import { i18n } from '@lingui/core';

// A language's catalogue comes in two parts, so that the first board need not fetch the words of every other screen.
// A part must be loaded before any of its messages is asked for. English is the only language so far.

const LOCALE = 'en';

export async function loadMessages(part: 'table' | 'screens'): Promise<void> {
  const { messages } = await import(`../locales/${LOCALE}/${part}.po`);
  i18n.load(LOCALE, { ...messages });
}

/** Plurals and numbers follow the language of the text, in the player's own region if they have one for it. */
export async function startLanguage(preferred: readonly string[] = []): Promise<void> {
  await loadMessages('table');
  const regional = preferred.filter((tag) => new RegExp(`^${LOCALE}-[A-Z]{2}$`).test(tag));
  i18n.activate(LOCALE, [...regional, LOCALE]);
}
