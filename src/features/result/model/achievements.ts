import { countedGames, isWin, type ListedGame } from '../../../library/counting.ts';
import { dailyRecord } from '../../../library/daily.ts';
import { statisticsOf } from '../../../library/statistics.ts';

export type Achievement =
  | { readonly kind: 'first-win' | 'first-of-rules' | 'best-time' | 'fewest-moves' }
  | { readonly kind: 'win-streak' | 'day-streak'; readonly length: number };

/** What a win brought, judged against the games that ended before it. Statistics then show the same figures. */
export function achievementsOf(id: string, listed: readonly ListedGame[], today: number): Achievement[] {
  const counted = countedGames(listed);
  const place = counted.findIndex((one) => one.id === id);
  const game = counted[place];
  if (!game || !isWin(game)) return [];
  const [before, upToIt] = [counted.slice(0, place), counted.slice(0, place + 1)];
  const found: Achievement[] = [];

  const [earlier, now] = [statisticsOf(before, game.rules), statisticsOf(upToIt, game.rules)];
  if (!before.some(isWin)) found.push({ kind: 'first-win' });
  else if (earlier.wins === 0 && game.rules !== 'custom') found.push({ kind: 'first-of-rules' });
  const [[old], [record]] = [earlier.records, now.records];
  if (old && record.bestTime < old.bestTime) found.push({ kind: 'best-time' });
  if (old && record.fewestMoves < old.fewestMoves) found.push({ kind: 'fewest-moves' });

  const wins = statisticsOf(upToIt, 'all').streak;
  if (wins > 1) found.push({ kind: 'win-streak', length: wins });
  const days = dailyRecord(upToIt, today).streak;
  if (days > Math.max(1, dailyRecord(before, today).streak)) found.push({ kind: 'day-streak', length: days });
  return found;
}
