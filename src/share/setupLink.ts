import { LANGUAGES, type Language } from '../game/index.ts';

// A link that offers a relative a language, and "Large and simple": `#/setup/de` or `#/setup/large-de`. The language
// comes last, so that a link that was cut short is never taken for a whole one.

export interface Offer {
  readonly language: Language;
  readonly isLarge: boolean;
}

export const makeSetupCode = ({ language, isLarge }: Offer): string => (isLarge ? `large-${language}` : language);

export function readSetupCode(code: string): Offer | undefined {
  const [, large, tag] = /^(large-)?([a-z]+)$/.exec(code.toLowerCase()) ?? [];
  const language = LANGUAGES.find((known) => known === tag);
  return language && { language, isLarge: large !== undefined };
}
