import { PARTS, readCatalogue } from '../../../scripts/catalogues.ts';

/** Gives a function that puts a message without blanks into the language. */
export async function wordsIn(language) {
  const parts = await Promise.all(PARTS.map((part) => readCatalogue(language, part)));
  const entries = parts.flatMap(Object.values);
  return (english, wanted) =>
    entries.find(({ message, context }) => message === english && (context ?? undefined) === wanted).translation;
}
