// Dates follow the browser, whose order of day and month the player knows, but keep the calendar of the daily deal and
// the digits of the cards.

/** Formatters are slow to make, and most screens need few of them. */
function dateFormat(options: Intl.DateTimeFormatOptions): (value: number | Date) => string {
  let formatter: Intl.DateTimeFormat | undefined;
  return (value) => {
    formatter ??= new Intl.DateTimeFormat(undefined, { ...options, calendar: 'gregory', numberingSystem: 'latn' });
    return formatter.format(value);
  };
}

export const dateAndTime = dateFormat({ dateStyle: 'medium', timeStyle: 'short' });
export const shortDate = dateFormat({ dateStyle: 'medium' });
export const longDate = dateFormat({ dateStyle: 'full' });
export const monthAndYear = dateFormat({ month: 'long', year: 'numeric' });
export const weekday = dateFormat({ weekday: 'short' });
