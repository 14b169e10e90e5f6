import * as v from 'valibot';
import { fail, ok, type Result } from './result.ts';

export const MAX_DEAL = 4_294_967_295;

export const DealNumberSchema = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_DEAL));

export const isDealNumber = (value: unknown): value is number => v.is(DealNumberSchema, value);

export type DealError = { readonly code: 'bad-deal'; readonly value: string } | { readonly code: 'damaged-board' };

export const parseDeal = (text: string): Result<number, DealError> =>
  /^\d+$/.test(text) && isDealNumber(Number(text)) ? ok(Number(text)) : fail({ code: 'bad-deal', value: text });

/** The deal of a local date: `YYYYMMDD`. */
export const dailyDeal = (date: Date): number =>
  date.getFullYear() * 10_000 + (date.getMonth() + 1) * 100 + date.getDate();

/** The day whose daily deal this is, at local noon so that daylight saving cannot move it. */
export function dayOfDeal(deal: number): Date | undefined {
  const year = Math.floor(deal / 10_000);
  if (year < 2000 || year > 2199) return undefined;
  const date = new Date(year, (Math.floor(deal / 100) % 100) - 1, deal % 100, 12);
  return dailyDeal(date) === deal ? date : undefined;
}
