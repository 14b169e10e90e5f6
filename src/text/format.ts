// Formatters are slow to make, and most screens need few of them.
function lazy<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}

const numberFormat = (options?: Intl.NumberFormatOptions) => {
  const formatter = lazy(() => new Intl.NumberFormat(undefined, options));
  return (value: number): string => formatter().format(value);
};

const dateFormat = (options: Intl.DateTimeFormatOptions) => {
  const formatter = lazy(() => new Intl.DateTimeFormat(undefined, options));
  return (value: number | Date): string => formatter().format(value);
};

const anyNumber = numberFormat();

/** English needs no formatter for a small count, and making the first one is a tenth of the app's start. */
export const number = (value: number): string =>
  Number.isInteger(value) && value < 1000 ? String(value) : anyNumber(value);
export const percent = numberFormat({ style: 'percent' });
const twoDigits = (value: number) => number(value).padStart(2, number(0));

export const dateAndTime = dateFormat({ dateStyle: 'medium', timeStyle: 'short' });
export const shortDate = dateFormat({ dateStyle: 'medium' });
export const longDate = dateFormat({ dateStyle: 'full' });
export const monthAndYear = dateFormat({ month: 'long', year: 'numeric' });
export const weekday = dateFormat({ weekday: 'short' });

/** `1 move`, `2 moves` */
export const counted = (count: number, one: string, other = `${one}s`): string =>
  `${number(count)} ${count === 1 ? one : other}`;

/** `4:07`, `1:04:07` */
export function duration(milliseconds: number): string {
  const seconds = Math.max(0, Math.floor(milliseconds / 1000));
  const minutes = Math.floor(seconds / 60);
  const lead = minutes < 60 ? number(minutes) : `${number(Math.floor(minutes / 60))}:${twoDigits(minutes % 60)}`;
  return `${lead}:${twoDigits(seconds % 60)}`;
}

/** Quotes a piece of someone's input, cut to fit a message and without characters that steer a terminal. */
export function quoted(text: string): string {
  const shown = text.slice(0, 40).replace(/[\p{Cc}\p{Cf}]/gu, '\uFFFD');
  return `“${shown}${text.length > 40 ? '…' : ''}”`;
}
