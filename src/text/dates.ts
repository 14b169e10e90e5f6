import { dateLocale, isolated } from './locale.ts';

// In every language, dates keep the calendar of the daily deal and the digits of the cards.

/** Formatters are slow to make, and most screens need few of them. */
export function dateFormat(options: Intl.DateTimeFormatOptions): (value: number | Date) => string {
  const formatters: Record<string, Intl.DateTimeFormat> = {};
  return (value) => {
    const key = dateLocale() ?? '';
    formatters[key] ??= new Intl.DateTimeFormat(dateLocale(), {
      ...options,
      calendar: 'gregory',
      numberingSystem: 'latn',
    });
    const date = formatters[key].format(value);
    // A date of digits and slashes would mix with the words around it.
    return options.dateStyle === 'medium' ? isolated(date) : date;
  };
}

export const dateAndTime = dateFormat({ dateStyle: 'medium', timeStyle: 'short' });
export const shortDate = dateFormat({ dateStyle: 'medium' });
