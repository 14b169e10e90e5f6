import { expect, test } from 'vitest';
import { PARTS, readCatalogue } from '../../scripts/catalogues.ts';

// A player needs four words of the game: gap, run, shuffle and deal. The code's other terms must stay in the code.

const catalogues = await Promise.all(PARTS.map((part) => readCatalogue('en', part)));

/** The names of placeholders are never shown, and these phrases use a word in its everyday sense. */
const HARMLESS = /\{\w+[,}]|home screen|first line|^home$/gi;

test.each([
  [/\bhome\b/i, 'in place'],
  [/\bpar\b/i, 'the coach would have placed'],
  [/\brounds?\b/i, 'before or after a shuffle'],
  [/\blines?\b/i, 'a way, or these moves'],
  [/assist(ed|ance)/i, 'with the solution'],
  [/\b(history|Statistics|History)\b/, 'Progress, or your games'],
  [/\btraining\b/i, 'Learn'],
])('no English message has %s, for which the app says “%s”', (word) => {
  const faults = catalogues
    .flatMap((catalogue) => Object.values(catalogue))
    .filter(({ translation }) => word.test(translation.replace(HARMLESS, '')))
    .map(({ translation, origin }) => `${origin[0][0]}: ${translation}`);
  expect(faults).toEqual([]);
});
