import type { GameResult } from '../game/index.ts';
import { dailyDeal, dayOfDeal } from '../rules/index.ts';
import { type Best, bestsByDeal } from './bests.ts';
import { isPlayed, isWin, type ListedGame } from './counting.ts';

export interface DailyRecord {
  /** For each daily deal that was played, and whose day has come. */
  readonly days: ReadonlyMap<number, Best>;
  readonly streak: number;
  readonly bestStreak: number;
}

export function dayAfter(deal: number, days: number): number {
  const day = dayOfDeal(deal) as Date;
  return dailyDeal(new Date(day.getFullYear(), day.getMonth(), day.getDate() + days, 12));
}

/** A win from before logs kept the player's day is judged in the time zone that the device has now. */
export const wasOnTheDay = ({ games }: Best): boolean =>
  games.some(({ deal, firstWin }) => firstWin && (firstWin.day ?? dailyDeal(new Date(firstWin.at))) === deal);

/** A day counts whenever it was won, so a missed day can be made up. Today breaks no streak until it is over. */
export function dailyRecord(games: readonly ListedGame[], today: number): DailyRecord {
  const bests = [...bestsByDeal(games.filter((game) => game.isDaily && isPlayed(game))).values()];
  // A day that was won on the day has come, even if the player has since flown west into the one before.
  const come = bests.filter((best) => best.game.deal <= today || wasOnTheDay(best));
  const streakTo = new Map<number, number>();
  let bestStreak = 0;
  for (const { deal } of come
    .map(({ game }) => game)
    .filter(isWin)
    .sort((a, b) => a.deal - b.deal)) {
    const streak = (streakTo.get(dayAfter(deal, -1)) ?? 0) + 1;
    streakTo.set(deal, streak);
    bestStreak = Math.max(bestStreak, streak);
  }
  const streak = Math.max(...[-1, 0, 1].map((days) => streakTo.get(dayAfter(today, days)) ?? 0));
  return { days: new Map(come.map((best) => [best.game.deal, best])), streak, bestStreak };
}

export const MEDALS = ['gold', 'silver', 'bronze'] as const;

/** Gold takes at most one shuffle, and silver two. */
export const medalFor = ({ shuffles }: Pick<GameResult, 'shuffles'>): (typeof MEDALS)[number] =>
  MEDALS[Math.min(Math.max(shuffles, 1), MEDALS.length) - 1];

/** Today's deal has not been played to an end. */
export const isWaiting = ({ days }: DailyRecord, today: number): boolean => !days.get(today)?.game.best.isOver;
