import { countedGames, isWin } from '../../../library/counting.ts';
import { dailyRecord } from '../../../library/daily.ts';
import type { Listing } from '../../../library/listing.ts';
import { sinceFreshStart } from '../../../library/marks.ts';
import { gamesUnder, statisticsOf } from '../../../library/statistics.ts';

export type Achievement =
  | { readonly kind: 'first-win' | 'first-of-rules' | 'best-time' | 'fewest-moves' }
  | { readonly kind: 'win-streak' | 'day-streak'; readonly length: number };

/**
 * What a win brought, judged against the games that ended before it. Records and wins in a row go back to any fresh
 * start, as the statistics do. A first win is the first ever, and the day streak runs on.
 */
export function achievementsOf(id: string, listing: Pick<Listing, 'games' | 'notes'>, today: number): Achievement[] {
  const counted = countedGames(listing.games);
  const place = counted.findIndex((one) => one.id === id);
  const game = counted[place];
  if (!game || !isWin(game)) return [];
  const [before, upToIt] = [counted.slice(0, place), counted.slice(0, place + 1)];
  const found: Achievement[] = [];

  if (!before.some(isWin)) found.push({ kind: 'first-win' });
  else if (!gamesUnder(before, game.rules).some(isWin) && game.rules !== 'custom')
    found.push({ kind: 'first-of-rules' });

  const [earlier, now] = [before, upToIt].map((games) => sinceFreshStart(games, listing.notes));
  const [[old], [record]] = [earlier, now].map((games) => statisticsOf(gamesUnder(games, game.rules)).records);
  if (old && record.bestTime < old.bestTime) found.push({ kind: 'best-time' });
  if (old && record.fewestMoves < old.fewestMoves) found.push({ kind: 'fewest-moves' });

  const wins = statisticsOf(now).streak;
  if (wins > 1) found.push({ kind: 'win-streak', length: wins });
  const days = dailyRecord(upToIt, today).streak;
  if (days > Math.max(1, dailyRecord(before, today).streak)) found.push({ kind: 'day-streak', length: days });
  return found;
}
