import type { Summary } from '../game/summary.ts';
import { dailyDeal, dayOfDeal } from '../rules/index.ts';
import { better, isPlayed, isWin } from './counting.ts';

export interface DailyRecord<Entry extends Summary = Summary> {
  /** For each daily deal that was played, its first win or else its latest game. */
  readonly days: ReadonlyMap<number, Entry>;
  readonly streak: number;
  readonly bestStreak: number;
}

const isUnderGaps = ({ rules }: Summary) => rules === 'gaps';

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

/** Earlier releases dealt the day under any rules of the full board. Their wins still count, until the day is won under Gaps too. */
function standingFor<Entry extends Summary>(known: Entry | undefined, game: Entry): Entry {
  const areMixed = known && isWin(known) && isWin(game) && isUnderGaps(known) !== isUnderGaps(game);
  if (!areMixed) return better(known, game);
  return isUnderGaps(game) ? game : known;
}

/** A day counts whenever it was won, so a missed day can be made up. Today breaks no streak until it is over. */
export function dailyRecord<Entry extends Summary>(summaries: readonly Entry[], today: number): DailyRecord<Entry> {
  const days = new Map<number, Entry>();
  for (const game of summaries) {
    const isDaily = isPlayed(game) && dayOfDeal(game.deal) && (isUnderGaps(game) || (isWin(game) && !game.layout));
    if (isDaily && game.deal <= Math.max(today, latestDayAt(game.playedAt))) {
      days.set(game.deal, standingFor(days.get(game.deal), game));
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

export const MEDALS = ['gold', 'silver', 'bronze'] as const;

/** Gold takes at most one shuffle, and silver two. */
export const medalFor = ({ shuffles }: Pick<Summary, 'shuffles'>): (typeof MEDALS)[number] =>
  MEDALS[Math.min(Math.max(shuffles, 1), MEDALS.length) - 1];

/** It is judged in the time zone that the device has now, as a log keeps none. */
export const wasOnTheDay = ({ deal, endedAt }: Summary): boolean => dailyDeal(new Date(endedAt)) === deal;

/** Today's deal has not been played to an end. */
export const isWaiting = ({ days }: DailyRecord, today: number): boolean =>
  (days.get(today)?.outcome ?? 'unfinished') === 'unfinished';
