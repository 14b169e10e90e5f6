import type { Language } from '../../src/game/languages.ts';
import { readCatalogue } from '../catalogues.ts';

/**
 * The words that show before the app has started. They share a file because Lingui does not sort messages that are
 * their own ids: from two files, they would stand in the order in which its workers finish.
 */
export const START_WORDS = {
  name: /*i18n*/ 'Gaps Solitaire',
  tooOld: /*i18n*/ 'This browser is too old for Gaps. It needs at least {browsers}.',
  notLoaded: /*i18n*/ 'Gaps did not load. Check your connection.',
  tryAgain: /*i18n*/ 'Try again',
};

export async function translatorFor(language: Language): Promise<(words: string) => string> {
  const catalogue = await readCatalogue(language, 'start');
  return (words) => catalogue[words].translation || words;
}
