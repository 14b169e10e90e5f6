import { LANGUAGES } from '../../src/game/languages.ts';
import { START_WORDS, translatorFor } from './startWords.ts';

/**
 * The manifest's name in every language. A manifest for each language would reach more browsers, but one that knows an
 * installed app by its manifest's address would take that for a second app.
 */
export async function manifestName() {
  const { name } = START_WORDS;
  const names = await Promise.all(LANGUAGES.map(async (language) => [language, (await translatorFor(language))(name)]));
  return { name, name_localized: Object.fromEntries(names.filter(([, localName]) => localName !== name)) };
}
