import { LANGUAGES } from '../../src/game/languages.ts';
import { readCatalogue } from '../catalogues.ts';

const NAME = /*i18n*/ 'Gaps Solitaire';

/**
 * The manifest's name in every language. A manifest for each language would reach more browsers, but one that knows an
 * installed app by its manifest's address would take that for a second app.
 */
export async function manifestName() {
  const names = await Promise.all(
    LANGUAGES.map(async (language) => [language, (await readCatalogue(language, 'start'))[NAME]?.translation]),
  );
  return { name: NAME, name_localized: Object.fromEntries(names.filter(([, name]) => name && name !== NAME)) };
}
