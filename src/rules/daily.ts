import type { Setup } from './deal.ts';
import { rulesName } from './ruleWords.ts';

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

/** The daily deal is a day's number under the rules of Gaps, and nothing else is. */
export const isDaily = ({ deal, rules, board }: Setup): boolean =>
  !board && rulesName(rules) === 'gaps' && dayOfDeal(deal) !== undefined;
