import type { Summary } from '../game/summary.ts';
import { dailyDeal, dayOfDeal } from '../rules/index.ts';
import { better, isPlayed, isWin } from './counting.ts';

export interface DailyRecord {
  /** For each daily deal that was played, its win or else its latest game. */
  readonly days: ReadonlyMap<number, Summary>;
  readonly streak: number;
  readonly bestStreak: number;
}

const dayBefore = (deal: number) => {
  const day = dayOfDeal(deal) as Date;
  return dailyDeal(new Date(day.getFullYear(), day.getMonth(), day.getDate() - 1, 12));
};

const EARLIEST_ZONE_MS = 14 * 3_600_000;

/** The latest day that had begun anywhere at that time. A player who has since flown west has still played it. */
function latestDayAt(time: number): number {
  const date = new Date(time + EARLIEST_ZONE_MS);
  return dailyDeal(new Date(date.getUTCFullYear(), date.getUTCMonth(), date.getUTCDate(), 12)) || 0;
}

/** A day counts whenever it was won, so a missed day can be made up. Today breaks no streak until it is over. */
export function dailyRecord(summaries: readonly Summary[], today: number): DailyRecord {
  const days = new Map<number, Summary>();
  for (const game of summaries) {
    if (isPlayed(game) && dayOfDeal(game.deal) && game.deal <= Math.max(today, latestDayAt(game.playedAt))) {
      days.set(game.deal, better(days.get(game.deal), game));
    }
  }
  const streakTo = new Map<number, number>();
  let bestStreak = 0;
  for (const { deal } of [...days.values()].filter(isWin).sort((a, b) => a.deal - b.deal)) {
    const streak = (streakTo.get(dayBefore(deal)) ?? 0) + 1;
    streakTo.set(deal, streak);
    bestStreak = Math.max(bestStreak, streak);
  }
  const lastWon = [...streakTo.keys()].at(-1) ?? 0;
  return { days, streak: lastWon >= dayBefore(today) ? (streakTo.get(lastWon) ?? 0) : 0, bestStreak };
}
