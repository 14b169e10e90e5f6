import { dateFormat } from '../../text/dates.ts';

export const longDate = dateFormat({ dateStyle: 'full' });
export const dayAndMonth = dateFormat({ day: 'numeric', month: 'long' });
export const monthAndYear = dateFormat({ month: 'long', year: 'numeric' });
export const weekday = dateFormat({ weekday: 'short' });
export const weekdayLetter = dateFormat({ weekday: 'narrow' });
