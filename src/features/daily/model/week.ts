import { type DailyRecord, dayAfter } from '../../../library/daily.ts';

/** The deals of the seven days that end today. */
export const weekTo = (today: number): number[] => [6, 5, 4, 3, 2, 1, 0].map((back) => dayAfter(today, -back));

/** The latest day of that week that was left unplayed, after a day that was played. Today is not missed yet. */
export function missedDay({ days }: DailyRecord, today: number): number | undefined {
  const past = weekTo(today).slice(0, -1);
  const isPlayed = (deal: number) => days.get(deal)?.game.best.isOver;
  const first = [dayAfter(today, -7), ...past].find(isPlayed) ?? today;
  return past.findLast((deal) => deal > first && !isPlayed(deal));
}
