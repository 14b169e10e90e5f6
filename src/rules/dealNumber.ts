import * as v from 'valibot';
import { fail, ok, type Result } from './result.ts';

export const MAX_DEAL = 4_294_967_295;

export const DealNumberSchema = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_DEAL));

export const isDealNumber = (value: unknown): value is number => v.is(DealNumberSchema, value);

export type DealError = { readonly code: 'bad-deal'; readonly value: string } | { readonly code: 'damaged-board' };

export const parseDeal = (text: string): Result<number, DealError> =>
  /^\d+$/.test(text) && isDealNumber(Number(text)) ? ok(Number(text)) : fail({ code: 'bad-deal', value: text });
