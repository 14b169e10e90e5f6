import { i18n } from '@lingui/core';
import { isolated } from './locale.ts';

// Numbers follow the language of the text.

/** The first `Intl` formatter of a page is slow to make, and the first board has only small counts, which need none. */
export const number = (value: number): string =>
  Number.isInteger(value) && value >= 0 && value < 1000 ? String(value) : i18n.number(value);
export const signed = (value: number): string => isolated(i18n.number(value, { signDisplay: 'exceptZero' }));
export const percent = (value: number): string => i18n.number(value, { style: 'percent' });

/** Makes that slow first formatter ahead of need, so that no tap waits for it. */
export const prepareFormatters = (): unknown => [i18n.number(0), new Intl.PluralRules(i18n.locale)];

const twoDigits = (value: number) => number(value).padStart(2, number(0));

/** `4:07`, `1:04:07` */
export function duration(milliseconds: number): string {
  const seconds = Math.max(0, Math.floor(milliseconds / 1000));
  const minutes = Math.floor(seconds / 60);
  const lead = minutes < 60 ? number(minutes) : `${number(Math.floor(minutes / 60))}:${twoDigits(minutes % 60)}`;
  return `${lead}:${twoDigits(seconds % 60)}`;
}

// Safari on macOS 10.15 has no `Intl.ListFormat`, and none of its styles gives plain commas in every language.
const COMMAS: Record<string, string> = { ar: '، ', ja: '、' };

export const listed = (items: readonly string[]): string => items.join(COMMAS[i18n.locale] ?? ', ');

/** Joins whole sentences, and skips those that there was no need for. */
export const sentences = (...parts: (string | false)[]): string => parts.filter(Boolean).join(' ');
