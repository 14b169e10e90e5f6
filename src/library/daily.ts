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

/** A day counts whenever it was won, so a missed day can be made up. Today breaks no streak until it is over. */
export function dailyRecord(summaries: readonly Summary[], today: number): DailyRecord {
  const days = new Map<number, Summary>();
  for (const game of summaries) {
    if (isPlayed(game) && game.deal <= today && dayOfDeal(game.deal)) {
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
  return { days, streak: streakTo.get(today) ?? streakTo.get(dayBefore(today)) ?? 0, bestStreak };
}
