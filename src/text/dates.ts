import { dateLocale, isolated } from './locale.ts';

// In every language, dates keep the calendar of the daily deal and the digits of the cards.

/** Formatters are slow to make, and most screens need few of them. */
function dateFormat(options: Intl.DateTimeFormatOptions): (value: number | Date) => string {
  const formatters: Record<string, Intl.DateTimeFormat> = {};
  return (value) => {
    const key = dateLocale ?? '';
    formatters[key] ??= new Intl.DateTimeFormat(dateLocale, {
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
export const longDate = dateFormat({ dateStyle: 'full' });
export const dayAndMonth = dateFormat({ day: 'numeric', month: 'long' });
export const monthAndYear = dateFormat({ month: 'long', year: 'numeric' });
export const weekday = dateFormat({ weekday: 'short' });
export const weekdayLetter = dateFormat({ weekday: 'narrow' });
